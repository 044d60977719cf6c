"""What people save and type: records, positions and card files, and the reading and writing of files."""
