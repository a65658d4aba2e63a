#!/usr/bin/env python3
"""List a workbook's sheets and named ranges."""

import sys

import openpyxl

book = openpyxl.load_workbook(sys.argv[1])
for sheet in book.worksheets:
    print(sheet.title, sheet.dimensions)
for name, target in book.defined_names.items():
    print(name, target.attr_text)
