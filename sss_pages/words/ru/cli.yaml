scenario:
  total: "Прошло: {passed}, не прошло: {failed}"
