from automation.cli.main import main

main(prog_name="meeting-drafts")
