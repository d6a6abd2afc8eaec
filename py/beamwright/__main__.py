from beamwright.cli.commands import main

main(prog_name="beamwright")
