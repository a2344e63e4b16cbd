"""`diag`: the lab and imaging, on the same client as `ward`."""
