"""Files of rows and columns: CSV, TSV, workbooks and review logs."""
