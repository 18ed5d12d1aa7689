"""Small helpers that deal with the computer itself, and know nothing of suites or handsets.

- Files: `bundled`, `file_names`, `file_formats`, `output_files`, `toml_schema` and `digest`.
- The process: `std_streams`, `import_path`, `debugger` and `date`.
"""
