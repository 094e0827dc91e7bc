build:
  working: Собираем сайт
  done: "Сайт собран. Откройте {page} в браузере или выполните `sss serve`."
serve:
  ready: "Сайт открыт по адресу {address} (Ctrl+C останавливает его)."
