style: python
split: true
version: [version, --output=json]
# From the folder of the real program: that of scripts/with-tools, Microsoft's packages, Homebrew's, and a virtual environment's or the system's.
python: [../python, ../../opt/az/bin/python3, ../python.exe, ../libexec/bin/python, python3]
