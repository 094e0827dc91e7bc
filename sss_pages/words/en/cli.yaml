scenario:
  total: "{passed} passed, {failed} failed"
