in_step: "шаг {number}: {failure}"
differs: "{where}: ожидалось {wanted}, получено {found}"
bad_die: следующее заданное значение для {label} не подходит кубику с {sides} гранями
out_of_dice: "{label} бросает больше кубиков, чем задано"
unused_dice: "для {label} не брошено заданных кубиков: {count}[; бросались: {rolled}]"
game_over: игра уже окончена
not_awaited: "хода {player} сейчас не ждут; ждут: {awaiting}"
no_fate: у приказа {order} игрока {player} нет исхода
no_such_event: события {kind} не существует, так что его отсутствие ничего не проверяет
invariant: "нарушен инвариант: {fault}"
no_words: в словаре нет {missing}
