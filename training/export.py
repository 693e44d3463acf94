"""Write a trained network as ONNX, with its steps fused and its weights rounded to seven bits."""

import tempfile
from pathlib import Path

import onnx
import torch
from onnxruntime import GraphOptimizationLevel, InferenceSession, SessionOptions
from onnxruntime.quantization import quantize_dynamic
from onnxruntime.transformers.optimizer import optimize_model
from torch.nn.functional import gelu

from training.network import Network

OLDEST_FORMAT = 9  # so that the oldest onnxruntime that we name reads it


class OneMessage(torch.nn.Module):
    """The encoder without padding, which spares the graph all that deals with masks."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, tokens: torch.Tensor, sides: torch.Tensor) -> tuple[torch.Tensor, ...]:
        encoder = self.network.encoder
        table, heads = encoder.embeddings, encoder.config.num_attention_heads
        places = table.position_embeddings.weight[:256][: tokens.shape[1]]
        states = table.LayerNorm(table.word_embeddings(tokens) + table.token_type_embeddings(sides) + places)
        width = encoder.config.hidden_size // heads
        for layer in encoder.encoder.layer:
            own = layer.attention.self
            query, key, value = (
                part(states).view(1, -1, heads, width).transpose(1, 2) for part in (own.query, own.key, own.value)
            )
            heard = ((query * width**-0.5) @ key.transpose(2, 3)).softmax(-1) @ value
            states = layer.attention.output(heard.transpose(1, 2).reshape(1, -1, heads * width), states)
            states = layer.output(gelu(layer.intermediate.dense(states)), states)
        return self.network.read_off(states)


def export(network: Network, path: Path) -> None:
    sample, by_token = torch.ones(1, 9, dtype=torch.long), {1: "length"}
    with tempfile.TemporaryDirectory() as scratch:
        plain, fused, rounded = (Path(scratch, name) for name in ("plain.onnx", "fused.onnx", "rounded.onnx"))
        torch.onnx.export(
            OneMessage(network.cpu()).eval(), (sample, sample.clone()), plain, dynamo=False, opset_version=17,
            input_names=["tokens", "sides"], output_names=["facts", "roles", "links"],
            dynamic_axes={"tokens": by_token, "sides": by_token, "roles": by_token, "links": by_token | {2: "length"}},
        )  # fmt: skip
        graph = optimize_model(str(plain), opt_level=0).model
        graph.opset_import.append(onnx.helper.make_opsetid("com.microsoft", 1))
        onnx.save(graph, fused)
        heads = [node.name for node in graph.graph.node if "/dense" not in node.name and node.op_type == "MatMul"]
        quantize_dynamic(
            fused, rounded, ["MatMul", "Gather"], per_channel=True, reduce_range=True,
            nodes_to_exclude=[name for name in heads if not name.startswith(("/query", "/key", "/value"))],
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )  # fmt: skip
        options = SessionOptions()
        options.graph_optimization_level = GraphOptimizationLevel.ORT_ENABLE_EXTENDED
        options.optimized_model_filepath = str(path)
        InferenceSession(rounded, options)
    model = onnx.load(path)
    model.ir_version = OLDEST_FORMAT
    used = {node.domain for node in model.graph.node}
    kept = [one for one in model.opset_import if one.domain in used]
    del model.opset_import[:]
    model.opset_import.extend(kept)
    onnx.save(model, path)
