#!/usr/bin/env python3
"""List the parts inside an .xlsx file, hidden ones included."""

import sys
import zipfile

with zipfile.ZipFile(sys.argv[1]) as archive:
    for part in archive.infolist():
        print(f"{part.file_size:>10}  {part.filename}")
