from automation.cli.main import start

start()
