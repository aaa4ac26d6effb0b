# An example to use, copy and change. Its figures are Rulebridge's own, and not the game's.
powers:
  healing-draught:
    name: {en: Healing draught, ru: Целебный настой}
    text:
      en: Drunk, or given to a neighbour, it heals 1d6 + 2 and stops bleeding.
      ru: Его можно выпить или дать соседу. Восстанавливает 1d6 + 2 здоровья и останавливает кровотечение.
    tags: [potion]
    cost: minor
    uses: 1
    range: touch
    heal: 1d6 + 2
    counter: {bleed: 0 - target.bleed}
