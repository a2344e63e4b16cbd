"""An episode as one self-contained web page."""

REPORT_FILE = "report.html"
