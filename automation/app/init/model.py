"""What `init` asks about a language model."""

from automation.app.init import SetupQuestion
from automation.store.model_settings import ModelSettings

# By name: the address, the variable that holds the key, and a model to start with.
SERVICES = {
    "ollama": ("http://127.0.0.1:11434/v1", "", "qwen3:8b"),
    "openai": ("https://api.openai.com/v1", "OPENAI_API_KEY", "gpt-5-mini"),
    "anthropic": ("https://api.anthropic.com/v1", "ANTHROPIC_API_KEY", "claude-haiku-4-5"),
    "gemini": ("https://generativelanguage.googleapis.com/v1beta/openai", "GEMINI_API_KEY", "gemini-flash-latest"),
    "mistral": ("https://api.mistral.ai/v1", "MISTRAL_API_KEY", "mistral-medium-latest"),
    "openrouter": ("https://openrouter.ai/api/v1", "OPENROUTER_API_KEY", "openai/gpt-5-mini"),
}
_ALSO_CALLED = {"chatgpt": "openai", "claude": "anthropic", "google": "gemini"}


def _model_settings(answer: str) -> dict[str, object]:
    service, _, name = " ".join(answer.replace(",", " ").split()).partition(" ")
    url, variable, usual = SERVICES.get(_ALSO_CALLED.get(service.lower(), service.lower()), (service, "", ""))
    if "://" not in url or not (name or usual) or " " in name:
        raise ValueError('Type a service or an address, then the model: "ollama qwen3:8b". Press Enter for none.')
    chosen = {"base_url": url, "name": name or usual, "reads": "all", "key_variable": variable}
    return {f"model.{key}": value for key, value in chosen.items() if value}


def model_in_words(model: ModelSettings) -> str:
    key = f" Put your key in the environment variable {model.key_variable}." if model.key_variable else ""
    return f"{model.destination}.{key} `meeting-drafts doctor` tries it on invented mail"


MODEL_QUESTION = SetupQuestion(
    "A language model reads mail better than the built-in reader, and is sent the text of the threads that a run opens."
    f" To use one, type {', '.join(SERVICES)} or a server's address, and the model's name if you have one in mind",
    "none",
    _model_settings,
)
