from beamwright.cli.launch import run

run()
