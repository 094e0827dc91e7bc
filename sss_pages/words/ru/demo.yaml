title: "{game}: кампания ботов"
bot: {alder: Ольха, birch: Берёза, cedar: Кедр, elm: Вяз, fir: Пихта, hazel: Орешник, juniper: Вереск, larch: Сосна, maple: Клён, oak: Дуб, rowan: Рябина, willow: Ива}
