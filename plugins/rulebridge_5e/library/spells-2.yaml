# Spells of level 2. The figures are those of SRD 5.1, and the words are our own.
powers:
  acid-arrow:
    name: {en: Acid Arrow, ru: Кислотная стрела}
    text:
      en: A hit burns again as the target's turn ends. A miss deals half.
      ru: Попадание жжёт ещё раз в конце хода цели. Промах наносит половину.
    tags: [spell, evocation]
    slot: 2
    range: 90
    attack: ranged
    half: true
    damage: (slot + 2)d4 acid
    lasts: turn-ends
    ends: use
    triggers: {on: turn-ends, damage: (slot)d4 acid}

  aid:
    name: {en: Aid, ru: Подмога}
    text: {en: Raises hit points and their maximum., ru: Повышает хиты и их максимум.}
    tags: [spell, abjuration]
    slot: 2
    range: 30
    lasts: 8 hours
    targets: 3
    shift: {max_hp: 5 * (slot - 1)}
    heal: 5 * (slot - 1)

  alter-self:
    name: {en: Alter Self, ru: Смена обличья}
    text:
      en: "Gills and a swimming speed, a new look, or magical claws: 1d6, with +1 to hit and damage."
      ru: "Жабры и скорость плавания, новая внешность или магические когти: 1d6, +1 к атаке и урону."
    tags: [spell, transmutation]
    slot: 2
    range: self
    concentration: true
    lasts: 1 hour

  animal-messenger:
    name: {en: Animal Messenger, ru: Почтовое животное}
    text: {en: A Tiny beast carries a short message., ru: Крошечный зверь доставляет короткое послание.}
    tags: [spell, enchantment, ritual, needs-sight]
    slot: 2
    range: 30
    lasts: (48 * slot - 72) hours

  arcane-lock:
    name: {en: Arcane Lock, ru: Волшебный замок}
    text: {en: "Locks something, and adds 10 to the DC to open it.", ru: Запирает что-либо и добавляет 10 к Сл взлома.}
    tags: [spell, abjuration]
    slot: 2
    range: touch

  arcanists-magic-aura:
    name: {en: Arcanist's Magic Aura, ru: Ложная аура}
    text: {en: Divination reads the target falsely., ru: Прорицание даёт о цели ложные сведения.}
    tags: [spell, illusion]
    slot: 2
    range: touch
    lasts: 24 hours

  augury:
    name: {en: Augury, ru: Гадание}
    text:
      en: An omen about a plan for the next half hour. Takes 1 minute to cast.
      ru: Знамение о замысле на ближайшие полчаса. Накладывается 1 минуту.
    tags: [spell, divination, ritual, long-casting]
    slot: 2
    range: self

  barkskin:
    name: {en: Barkskin, ru: Дубовая кора}
    text: {en: Its AC is at least 16., ru: КД цели не ниже 16.}
    tags: [spell, transmutation]
    slot: 2
    range: touch
    concentration: true
    lasts: 1 hour
    triggers: {on: attacked, when: {formula: target.ac < 16}, defence: 16 - target.ac}

  blindness-deafness:
    name: {en: Blindness/Deafness, ru: Глухота/слепота}
    text: {en: Blinds or deafens. It saves again each turn., ru: Ослепляет или оглушает. Спасбросок повторяется каждый ход.}
    tags: [spell, necromancy, needs-sight]
    slot: 2
    range: 30
    lasts: 1 minute
    targets: slot - 1
    effect: false
    special: {pick: {among: [blinded, deafened]}}
    then:
      - special: {picked: {option: blinded}}
        then: [{save: con, apply: blinded, ends: save}]
      - special: {picked: {option: deafened}}
        then: [{save: con, apply: deafened, ends: save}]

  blur:
    name: {en: Blur, ru: Размытый образ}
    text: {en: Those who rely on sight attack you at a disadvantage., ru: Полагающиеся на зрение атакуют вас с помехой.}
    tags: [spell, illusion]
    slot: 2
    range: self
    concentration: true
    lasts: 1 minute
    triggers: {on: attacked, special: {by-sight: {}}, disadvantage: true}

  branding-smite:
    name: {en: Branding Smite, ru: Клеймящая кара}
    text:
      en: Your next weapon hit deals radiant damage too, and stops invisibility.
      ru: Следующее попадание оружием наносит ещё и урон излучением и лишает невидимости.
    tags: [spell, evocation]
    slot: 2
    cost: bonus
    range: self
    concentration: true
    lasts: 1 minute
    ends: use
    triggers:
      when: {tags: weapon}
      extra_damage: (slot)d6 radiant
      effect: branding-smite-brand
      adds: {condition_immunities: [invisible]}

  calm-emotions:
    name: {en: Calm Emotions, ru: Умиротворение}
    text:
      en: Humanoids lose their fear and charms, or their hostility.
      ru: Гуманоиды теряют страх и очарование либо враждебность.
    tags: [spell, enchantment]
    slot: 2
    range: 60
    concentration: true
    lasts: 1 minute
    area: circle 20
    affects: {stats: {type: humanoid}}
    effect: false
    special: {pick: {among: [steadied, indifferent]}}
    then:
      - special: {picked: {option: steadied}}
        then:
          - {when: {target: {is: foe}}, save: cha, adds: {condition_immunities: [charmed, frightened]}}
          - {unless: {target: {is: foe}}, adds: {condition_immunities: [charmed, frightened]}}
      - special: {picked: {option: indifferent}}
        then:
          - when: {target: {is: foe}}
            save: cha
            ends: wound
            say:
              en: It is not hostile until it or a friend is attacked or harmed.
              ru: Цель не враждебна, пока её или её друзей не атакуют и не ранят.

  continual-flame:
    name: {en: Continual Flame, ru: Вечный огонь}
    text: {en: A cold torch flame that never goes out., ru: "Холодное пламя, светящее как факел и не гаснущее."}
    tags: [spell, evocation]
    slot: 2
    range: touch

  darkness:
    name: {en: Darkness, ru: Тьма}
    text: {en: Darkness that darkvision cannot pierce., ru: "Тьма, непроглядная и для тёмного зрения."}
    tags: [spell, evocation]
    slot: 2
    range: 60
    concentration: true
    lasts: 10 minutes
    area: circle 15
    stays: true
    triggers: {on: [rolls, attacked], special: {obscure: {darkness: true}}}
    say:
      en: It also blocks sight from one side to the other, and spells that need sight. Judge those yourself.
      ru: Область закрывает и обзор с одной стороны на другую, и цели заклинаний, которые нужно видеть. Это учитывайте сами.

  darkvision:
    name: {en: Darkvision, ru: Тёмное зрение}
    text: {en: Gives darkvision for 60 ft., ru: Даёт тёмное зрение на 60 футов.}
    tags: [spell, transmutation]
    slot: 2
    range: touch
    lasts: 8 hours
    stats: {darkvision: "=max(60, target.darkvision)"}

  detect-thoughts:
    name: {en: Detect Thoughts, ru: Обнаружение мыслей}
    text:
      en: You read surface thoughts within 30 ft, and may probe deeper.
      ru: Вы читаете поверхностные мысли в 30 футах и можете проникнуть глубже.
    tags: [spell, divination]
    slot: 2
    range: self
    concentration: true
    lasts: 1 minute
    triggers:
      id: detect-thoughts-probe
      name: {en: "Detect Thoughts: probe", ru: "Обнаружение мыслей: проникнуть глубже"}
      tags: [ongoing, needs-sight]
      range: 30
      when: {formula: target.int > 3}
      save: wis
      say:
        en: The caster learns what drives it. It knows, and may contest Intelligence to end the spell.
        ru: Заклинатель узнаёт, что движет целью. Она это чувствует и может прервать заклинание состязанием Интеллекта.
      otherwise: [{to: self, lift: concentrating}]
    say:
      en: The caster reads the surface thoughts of one creature at a time.
      ru: Заклинатель читает поверхностные мысли одного существа за раз.

  enhance-ability:
    name: {en: Enhance Ability, ru: Улучшение характеристики}
    text:
      en: Advantage on the checks of one ability. Constitution also gives 2d6 temporary hit points.
      ru: Преимущество на проверки одной характеристики. Телосложение даёт ещё 2d6 временных хитов.
    tags: [spell, transmutation]
    slot: 2
    range: touch
    concentration: true
    lasts: 1 hour
    targets: slot - 1
    effect: false
    special: {pick: {among: [str, dex, con, int, wis, cha]}}
    then:
      - special: {picked: {option: str}}
        triggers: {roll: check, when: {tags: str}, advantage: true}
      - special: {picked: {option: dex}}
        triggers: {roll: check, when: {tags: dex}, advantage: true}
      - special: {picked: {option: con}}
        triggers: {roll: check, when: {tags: con}, advantage: true}
        then: [{special: {lend-hit-points: {hits: 2d6}}}]
      - special: {picked: {option: int}}
        triggers: {roll: check, when: {tags: int}, advantage: true}
      - special: {picked: {option: wis}}
        triggers: {roll: check, when: {tags: wis}, advantage: true}
      - special: {picked: {option: cha}}
        triggers: {roll: check, when: {tags: cha}, advantage: true}

  enlarge-reduce:
    name: {en: Enlarge/Reduce, ru: Увеличение/уменьшение}
    text:
      en: "One size up or down: Strength rolls and weapon damage follow. Only a foe saves."
      ru: "Размер на ступень больше или меньше: меняются броски Силы и урон оружия. Спасбросок совершает только враг."
    tags: [spell, transmutation, needs-sight]
    slot: 2
    range: 30
    concentration: true
    lasts: 1 minute
    effect: false
    special: {pick: {among: [enlarge, reduce]}}
    then:
      - special: {picked: {option: enlarge}}
        then:
          - &enlarged
            unless: {target: {is: foe}}
            triggers:
              - {roll: [check, save], when: {tags: str}, advantage: true}
              - {when: {tags: weapon}, extra_damage: 1d4}
            say: {en: Make its token one size larger., ru: Увеличьте токен на один размер.}
          - {<<: *enlarged, unless: [], when: {target: {is: foe}}, save: con}
      - special: {picked: {option: reduce}}
        then:
          - &reduced
            unless: {target: {is: foe}}
            triggers:
              - {roll: [check, save], when: {tags: str}, disadvantage: true}
              - {when: {tags: weapon}, extra_damage: -1d4}
            say:
              en: Make its token one size smaller. Its weapon hits still deal at least 1.
              ru: Уменьшите токен на один размер. Его попадания оружием наносят не меньше 1.
          - {<<: *reduced, unless: [], when: {target: {is: foe}}, save: con}

  enthrall:
    name: {en: Enthrall, ru: Речь златоуста}
    text:
      en: Listeners notice little but you. A foe in a fight saves with advantage.
      ru: Слушатели почти ничего не замечают, кроме вас. Враг в бою совершает спасбросок с преимуществом.
    tags: [spell, enchantment]
    slot: 2
    lasts: 1 minute
    range: self
    area: aura 60
    affects: {is: foe, lacks: deafened}
    unless: {target: {stats: {condition_immunities: charmed}}}
    save: wis
    triggers: {roll: check, when: {tags: perception}, disadvantage: true}
    say:
      en: It ends once they cannot hear the caster. Passive Perception is 5 lower meanwhile.
      ru: Действует, пока заклинателя слышно. Пассивная Внимательность тем временем ниже на 5.
    also:  # a foe whose turn it is not is in a fight
      - {on: rolls, of: foe, roll: save, advantage: true, when: {tags: enthrall, by: {turn: false}, target: {is: self}}}

  find-steed:
    name: {en: Find Steed, ru: Поиск скакуна}
    text:
      en: Calls a loyal mount. Add its token. Takes 10 minutes to cast.
      ru: Призывает верного скакуна. Добавьте его токен. Накладывается 10 минут.
    tags: [spell, conjuration, long-casting]
    slot: 2
    range: 30

  find-traps:
    name: {en: Find Traps, ru: Поиск ловушек}
    text: {en: You learn whether any trap is in sight., ru: "Вы узнаёте, есть ли в поле зрения ловушки."}
    tags: [spell, divination]
    slot: 2
    range: 120

  flame-blade:
    name: {en: Flame Blade, ru: Горящий клинок}
    text:
      en: A blade of fire, with which you attack as an action.
      ru: Огненный клинок, которым вы атакуете действием.
    tags: [spell, evocation]
    slot: 2
    cost: bonus
    range: self
    concentration: true
    lasts: 10 minutes
    triggers:
      id: flame-blade-attack
      name: {en: "Flame Blade: attack", ru: "Горящий клинок: атака"}
      tags: [ongoing]
      range: touch
      attack: melee
      damage: (2 + slot / 2)d6 fire

  flaming-sphere:
    name: {en: Flaming Sphere, ru: Пылающий шар}
    text:
      en: Burns whoever ends a turn beside it, or is rammed by it.
      ru: Обжигает тех, кто заканчивает ход рядом с ним или кого он таранит.
    tags: [spell, conjuration]
    slot: 2
    range: 60
    concentration: true
    lasts: 1 minute
    area: square 15
    stays: true
    triggers:
      - {on: turn-ends, save: dex, half: true, damage: (slot)d6 fire}
      - id: flaming-sphere-move
        name: {en: "Flaming Sphere: move", ru: "Пылающий шар: переместить"}
        text: {en: Up to 30 ft., ru: Не дальше 30 футов.}
        tags: [ongoing]
        through_walls: true
        cost: bonus
        area: square 15
        stays: true
      - id: flaming-sphere-ram
        name: {en: "Flaming Sphere: ram", ru: "Пылающий шар: таран"}
        text:
          en: Aim beside a creature, up to 30 ft from the sphere. The nearest one is rammed.
          ru: Укажите место рядом с существом, не дальше 30 футов от шара. Таранится ближайшее.
        tags: [ongoing]
        through_walls: true
        cost: bonus
        area: square 15
        targets: 1
        stays: true
        save: dex
        half: true
        damage: (slot)d6 fire

  gentle-repose:
    name: {en: Gentle Repose, ru: Нетленные останки}
    text: {en: A corpse neither rots nor rises., ru: Труп не разлагается и не восстаёт.}
    tags: [spell, necromancy, ritual]
    slot: 2
    range: touch
    lasts: 10 days
    even_dead: true

  gust-of-wind:
    name: {en: Gust of Wind, ru: Порыв ветра}
    text: {en: Pushes back whoever starts a turn in it., ru: "Отталкивает тех, кто начинает в нём ход."}
    tags: [spell, evocation]
    slot: 2
    range: self
    concentration: true
    lasts: 1 minute
    area: {shape: line, size: 60, width: 10}
    stays: true
    triggers:
      - {on: turn-starts, of: [ally, foe], save: str, push: 15}
      - id: gust-of-wind-turn
        name: {en: "Gust of Wind: turn", ru: "Порыв ветра: повернуть"}
        tags: [ongoing]
        cost: bonus
        area: {shape: line, size: 60, width: 10}
        stays: true
    say:
      en: Moving against the wind costs double. It clears gas, and the line should follow the caster.
      ru: Движение против ветра стоит вдвое. Он разгоняет газы, а линия должна следовать за заклинателем.

  heat-metal:
    name: {en: Heat Metal, ru: Раскалённый металл}
    text:
      en: Burns whoever holds or wears a metal thing, and again as a bonus action.
      ru: Обжигает того, кто держит или носит металл, и повторно бонусным действием.
    tags: [spell, transmutation]
    slot: 2
    autopilot: false
    range: 60
    concentration: true
    lasts: 1 minute
    damage: (slot)d8 fire
    then:
      - &seared
        effect: heat-metal-seared
        lasts: user-turn-starts
        triggers: {roll: [attack, check], disadvantage: true}
      - &dropped
        save: con
        say:
          en: It drops the thing if it can. If it does, lift the spell's effects from it.
          ru: Цель бросает предмет, если может. Тогда снимите с неё эффекты заклинания.
    anyway:
      - to: self
        effect: heat-metal-heating
        triggers:
          id: heat-metal-again
          name: {en: "Heat Metal: again", ru: "Раскалённый металл: ещё раз"}
          tags: [ongoing]
          through_walls: true
          cost: bonus
          range: 60
          affects: {marked: heat-metal}
          damage: (slot)d8 fire
          then: [*seared, *dropped]

  hold-person:
    name: {en: Hold Person, ru: Удержание личности}
    text:
      en: Paralyses a humanoid. It saves again each turn.
      ru: Парализует гуманоида. Спасбросок повторяется каждый ход.
    tags: [spell, enchantment, needs-sight, close-targets]
    slot: 2
    range: 60
    concentration: true
    lasts: 1 minute
    targets: slot - 1
    affects: {stats: {type: humanoid}}
    save: wis
    apply: paralyzed
    ends: save

  invisibility:
    name: {en: Invisibility, ru: Невидимость}
    text: {en: Until it attacks or casts a spell., ru: Пока цель не атакует или не наложит заклинание.}
    tags: [spell, illusion]
    slot: 2
    range: touch
    concentration: true
    lasts: 1 hour
    targets: slot - 1
    apply: invisible
    triggers:
      - {on: after-roll, end: true}
      - {on: uses, when: {tags: spell}, unless: [{tags: ongoing}, {tags: invisibility, target: {is: self}}], special: {end-afterwards: {}}}

  knock:
    name: {en: Knock, ru: Открывание}
    text: {en: "Opens one lock, loudly.", ru: С грохотом отпирает один замок.}
    tags: [spell, transmutation]
    slot: 2
    range: 60

  lesser-restoration:
    name: {en: Lesser Restoration, ru: Малое восстановление}
    text:
      en: Ends paralysis, blindness, poisoning, deafness or a disease.
      ru: Снимает паралич, слепоту, отравление, глухоту или болезнь.
    tags: [spell, abjuration]
    slot: 2
    range: touch
    special: {pick: {among: [paralyzed, blinded, poisoned, deafened, diseased], afflictions: true, otherwise: diseased}}
    then:
      - {special: {picked: {option: paralyzed}}, lift: paralyzed}
      - {special: {picked: {option: blinded}}, lift: blinded}
      - {special: {picked: {option: poisoned}}, lift: poisoned}
      - {special: {picked: {option: deafened}}, lift: deafened}
      - special: {picked: {option: diseased}}
        lift: [diseased, contagion, contagion-settled, harm]
        say: {en: "It cures one disease, and no more.", ru: Излечивается только одна болезнь.}

  levitate:
    name: {en: Levitate, ru: Левитация}
    text: {en: Lifts a creature up to 20 ft. Only a foe saves., ru: Поднимает существо до 20 футов. Спасбросок совершает только враг.}
    tags: [spell, transmutation, needs-sight]
    slot: 2
    range: 60
    concentration: true
    lasts: 10 minutes
    effect: false
    then:
      - &aloft
        unless: {target: {is: foe}}
        effect: true
        say:
          en: It hangs up to 20 ft high, and moves only by pulling itself along.
          ru: Цель висит на высоте до 20 футов и движется, только цепляясь за что-нибудь.
      - {<<: *aloft, unless: [], when: {target: {is: foe}}, save: con}

  locate-animals-or-plants:
    name: {en: Locate Animals or Plants, ru: Поиск животных или растений}
    text: {en: Finds the nearest of a kind within 5 miles., ru: Находит ближайшее из названного вида в 5 милях.}
    tags: [spell, divination, ritual]
    slot: 2
    range: self

  locate-object:
    name: {en: Locate Object, ru: Поиск предмета}
    text: {en: "Points to a known thing within 1,000 ft.", ru: Указывает на знакомую вещь в 1000 футов.}
    tags: [spell, divination]
    slot: 2
    range: self
    concentration: true
    lasts: 10 minutes

  magic-mouth:
    name: {en: Magic Mouth, ru: Волшебные уста}
    text:
      en: An object speaks a message when something happens. Takes 1 minute to cast.
      ru: Предмет произносит послание при заданном условии. Накладывается 1 минуту.
    tags: [spell, illusion, ritual, long-casting]
    slot: 2
    range: 30

  magic-weapon:
    name: {en: Magic Weapon, ru: Магическое оружие}
    text:
      en: One weapon is magical and +1; +2 with a slot of level 4, and +3 with 6.
      ru: Одно оружие становится магическим и +1; +2 с ячейкой 4 круга и +3 с ячейкой 6.
    tags: [spell, transmutation]
    slot: 2
    cost: bonus
    range: touch
    concentration: true
    lasts: 1 hour
    then:
      - special: {enchant-weapon: {bonus: "min(slot / 2, 3)"}}

  mirror-image:
    name: {en: Mirror Image, ru: Отражения}
    text: {en: Three duplicates draw attacks away from you., ru: Три двойника отводят от вас атаки.}
    tags: [spell, illusion]
    slot: 2
    range: self
    lasts: 1 minute
    special: {duplicates: {}}
    triggers:
      - {on: attacked, unless: {by: blinded}, special: {by-sight: {}, draw-to-a-duplicate: {}}}
      - {on: after-roll, of: anyone, when: {tags: at-a-duplicate, target: {is: self}}, to: self, special: {break-a-duplicate: {}}}

  misty-step:
    name: {en: Misty Step, ru: Туманный шаг}
    text: {en: You teleport up to 30 ft., ru: Вы телепортируетесь на расстояние до 30 футов.}
    tags: [spell, conjuration]
    slot: 2
    cost: bonus
    range: 30
    teleport: true

  moonbeam:
    name: {en: Moonbeam, ru: Лунный луч}
    text: {en: Burns whoever enters it or starts a turn there., ru: "Обжигает тех, кто входит в него или начинает там ход."}
    tags: [spell, evocation]
    slot: 2
    range: 120
    concentration: true
    lasts: 1 minute
    area: circle 5
    stays: true
    triggers:
      - {on: [enters, turn-starts], save: con, half: true, damage: (slot)d10 radiant}
      - id: moonbeam-move
        name: {en: "Moonbeam: move", ru: "Лунный луч: переместить"}
        text: {en: Up to 60 ft., ru: Не дальше 60 футов.}
        tags: [ongoing]
        through_walls: true
        area: circle 5
        stays: true
    say:
      en: A shapechanger should save at a disadvantage, and takes its true form if it fails.
      ru: Перевёртыш совершает спасбросок с помехой и при провале принимает истинный облик.

  pass-without-trace:
    name: {en: Pass Without Trace, ru: Бесследное передвижение}
    text: {en: "+10 to Stealth for your side within 30 ft.", ru: "+10 к Скрытности вашей стороне в 30 футах."}
    tags: [spell, abjuration]
    slot: 2
    range: self
    concentration: true
    lasts: 1 hour
    area: aura 30
    stays: true
    triggers: {on: rolls, of: [self, ally], roll: check, when: {tags: stealth}, bonus: 10}

  prayer-of-healing:
    name: {en: Prayer of Healing, ru: Молебен лечения}
    text: {en: Heals up to six. Takes 10 minutes to cast., ru: Лечит до шести существ. Накладывается 10 минут.}
    tags: [spell, evocation, long-casting, healing, needs-sight]
    slot: 2
    range: 30
    targets: 6
    unless: {target: {stats: {type: [undead, construct]}}}
    heal: (slot)d8 + spell_modifier

  protection-from-poison:
    name: {en: Protection from Poison, ru: Защита от яда}
    text:
      en: Ends a poisoning, and gives resistance and advantage against poison.
      ru: Снимает отравление, даёт сопротивление яду и преимущество против него.
    tags: [spell, abjuration]
    slot: 2
    range: touch
    lasts: 1 hour
    lift: poisoned
    adds: {resistances: [poison]}
    triggers: {roll: save, when: {any: [{tags: poisoned}, {tags: poison}]}, advantage: true}

  ray-of-enfeeblement:
    name: {en: Ray of Enfeeblement, ru: Луч слабости}
    text:
      en: Halves the damage of its Strength weapons. It saves each turn.
      ru: Вдвое снижает урон оружия, использующего Силу. Спасбросок каждый ход.
    tags: [spell, necromancy]
    slot: 2
    range: 60
    concentration: true
    lasts: 1 minute
    attack: ranged
    triggers:
      - on: takes-damage
        of: anyone
        roll: attack
        when: {by: {is: self}, tags: weapon, any: [{tags: melee}, {tags: thrown}]}
        unless: {tags: finesse, formula: owner.dex > owner.str}
        reduce: half
      - {on: turn-ends, save: con, otherwise: [{end: true}]}

  rope-trick:
    name: {en: Rope Trick, ru: Трюк с верёвкой}
    text: {en: A rope leads to a hiding place for eight., ru: Верёвка ведёт в укрытие на восьмерых.}
    tags: [spell, transmutation]
    slot: 2
    range: touch
    lasts: 1 hour

  scorching-ray:
    name: {en: Scorching Ray, ru: Палящий луч}
    tags: [spell, evocation]
    slot: 2
    range: 120
    times: slot + 1
    attack: ranged
    damage: 2d6 fire

  see-invisibility:
    name: {en: See Invisibility, ru: Видение невидимого}
    text: {en: You see the invisible and the ethereal., ru: Вы видите невидимое и эфирное.}
    tags: [spell, divination]
    slot: 2
    range: self
    lasts: 1 hour
    effect_tags: [sees-invisible]

  shatter:
    name: {en: Shatter, ru: Дребезги}
    text:
      en: Creatures of stone, crystal or metal save at a disadvantage.
      ru: Существа из камня, кристалла или металла совершают спасбросок с помехой.
    tags: [spell, evocation]
    slot: 2
    range: 60
    area: circle 10
    save: con
    half: true
    damage: (slot + 1)d8 thunder
    otherwise:
      - when: {edge: [neither, advantage], target: {stats: {type: [construct, elemental]}}}
        say:
          en: One made of stone, crystal or metal should save at a disadvantage.
          ru: Существо из камня, кристалла или металла совершает спасбросок с помехой.

  silence:
    name: {en: Silence, ru: Тишина}
    text: {en: "No sound, and no thunder damage, in the area.", ru: "В области нет ни звука, ни урона звуком."}
    tags: [spell, illusion, ritual]
    slot: 2
    range: 120
    concentration: true
    lasts: 10 minutes
    area: circle 20
    stays: true
    triggers: {on: takes-damage, when: {tags: thunder}, special: {immune: {type: thunder}}}
    say:
      en: Those inside are deaf, and cannot cast spells that need words.
      ru: Находящиеся внутри глухи и не могут накладывать заклинания со словами.

  spider-climb:
    name: {en: Spider Climb, ru: Паук}
    text: {en: "It climbs at its walking speed, even on ceilings.", ru: "Цель лазает со скоростью ходьбы, даже по потолку."}
    tags: [spell, transmutation]
    slot: 2
    range: touch
    concentration: true
    lasts: 1 hour
    stats: {climb_speed: "=max(target.speed, target.climb_speed)"}

  spike-growth:
    name: {en: Spike Growth, ru: Шипы}
    text:
      en: Difficult ground that deals 2d4 for every 5 ft.
      ru: Труднопроходимая местность, наносящая 2d4 за каждые 5 футов.
    tags: [spell, transmutation]
    slot: 2
    range: 150
    concentration: true
    lasts: 10 minutes
    area: circle 20
    stays: true
    difficult: true
    triggers: {on: steps, damage: "(2 * max(down(feet / 5), 1))d4 piercing"}

  spiritual-weapon:
    name: {en: Spiritual Weapon, ru: Божественное оружие}
    text:
      en: A floating weapon strikes now, and again as a bonus action.
      ru: Парящее оружие бьёт сейчас, а затем бонусным действием.
    tags: [spell, evocation, from-afar]
    slot: 2
    cost: bonus
    range: 60
    lasts: 1 minute
    effect: false
    attack: melee
    damage: (slot / 2)d8 + spell_modifier force
    anyway:
      - to: self
        triggers:
          id: spiritual-weapon-attack
          name: {en: "Spiritual Weapon: attack", ru: "Божественное оружие: атака"}
          text: {en: The weapon may first move 20 ft., ru: Оружие может сперва переместиться на 20 футов.}
          tags: [ongoing]
          through_walls: true
          cost: bonus
          attack: melee
          damage: (slot / 2)d8 + spell_modifier force

  suggestion:
    name: {en: Suggestion, ru: Внушение}
    text: {en: It follows a course that sounds reasonable., ru: Цель следует разумно звучащему совету.}
    tags: [spell, enchantment, needs-sight]
    slot: 2
    range: 30
    concentration: true
    lasts: 8 hours
    unless: {target: {stats: {condition_immunities: charmed}}}
    save: wis
    triggers: {on: is-hurt, when: {by: {is: source}}, end: true}
    say:
      en: It follows the suggestion, until that is done or the caster's side harms it.
      ru: Цель следует внушению, пока не исполнит его или пока сторона заклинателя ей не навредит.

  warding-bond:
    name: {en: Warding Bond, ru: Охраняющая связь}
    text:
      en: "+1 to AC and saves, and resistance to all damage. You take what it takes."
      ru: "+1 к КД и спасброскам, сопротивление любому урону. Вы получаете тот же урон."
    tags: [spell, abjuration]
    slot: 2
    range: touch
    lasts: 1 hour
    affects: others
    shift: {ac: 1}
    adds:
      resistances: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]
    triggers:
      - {roll: [save, death], bonus: 1}
      - {on: is-hurt, unless: {tags: warding-bond}, to: source, damage: damage}
      - {on: drops, of: source, to: self, end: true}
      - {on: moves, of: [self, source], to: source, special: {farther-than: {feet: 60}}, end: true}

  web:
    name: {en: Web, ru: Паутина}
    text:
      en: Difficult ground that restrains whoever enters it or starts a turn there.
      ru: Труднопроходимая местность, опутывающая тех, кто входит в неё или начинает там ход.
    tags: [spell, conjuration]
    slot: 2
    range: 60
    concentration: true
    lasts: 1 hour
    area: square 20
    stays: true
    difficult: true
    triggers:
      on: [enters, turn-starts]
      affects: {lacks: web-stuck}
      save: dex
      apply: restrained
      effect: web-stuck
      triggers:
        id: web-escape
        name: {en: Break free of the web, ru: Вырваться из паутины}
        tags: [ongoing]
        special: {ability-check: {abilities: [str], dc: save_dc}}
        end: true
    say:
      en: Fire burns a square of web away in a round, and deals 2d4 to whoever starts a turn in it.
      ru: Огонь за раунд сжигает клетку паутины и наносит 2d4 тому, кто начинает в ней ход.

  zone-of-truth:
    name: {en: Zone of Truth, ru: Область истины}
    text: {en: Those who fail a Charisma save cannot lie in it., ru: Провалившие спасбросок Харизмы не могут в ней лгать.}
    tags: [spell, enchantment]
    slot: 2
    range: 60
    lasts: 10 minutes
    area: circle 15
    stays: true
    triggers:
      on: [enters, turn-starts]
      affects: {lacks: zone-of-truth-bound}
      save: cha
      effect: zone-of-truth-bound
      lasts: 10 minutes
      say: {en: It cannot lie while it is in the zone., ru: "Цель не может лгать, пока находится в области."}
