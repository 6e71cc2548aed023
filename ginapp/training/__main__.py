import sys

try:
    from ginapp.training.command import main
except ModuleNotFoundError as missing:
    sys.exit(f"Training needs {missing.name}: pip install 'ginapp[training]'")

sys.exit(main())
