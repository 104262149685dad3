style: python
split: true
# From the folder of the real program: the vendor's own Python, conda's, and the system's.
python: [../platform/bundledpythonunix/bin/python3, ../platform/bundledpython/python.exe, ../../../bin/python3, /usr/bin/python3]
