# yaml-language-server: $schema=../../schemas/scenario.json
title: Five house rules
plugins: [lm, house-rules]
options:
  house-rules:
    text: {file: house-rules.yaml}
scene:
  zones: [{terrain: ice, rect: [-22.5, -10, -2.5, 10]}]
tokens:
  andros:
    name: Андрос
    hero: true
    hp: 3
    max_hp: 12
    conditions: [flaming-blade]
    stats: {melee: 3, weapon: dagger}
  guard: {hero: true, at: [10, 10], hp: 40}
  bandit: {at: [5, 0], hp: 20}
  minotaur: {at: [17.5, 7.5], size: large}
steps:
  - {do: attack, by: andros, target: bandit, dice: {attack: 10, damage: [6, 2]},
     expect: {total: 15, bandit.hp: 12}}
  - {do: attack, by: minotaur, target: guard, dice: {attack: 15, damage: 1},
     expect: {outcome: hit, guard.has: prone}}
  - {do: move, by: andros, with: {to: [-10, 0]}, expect: {cost: 20}}
