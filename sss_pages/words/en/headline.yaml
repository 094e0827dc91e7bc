ended: "{how}"
