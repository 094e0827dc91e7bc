orchards:
  hill: {en: Hill, ru: Холм, crop: 5}
  brook: {en: Brook, ru: Ручей, crop: 3}
  mill: {en: Mill, ru: Мельница, crop: 2}
