"""Turn what was settled into the files of a merged skill."""
