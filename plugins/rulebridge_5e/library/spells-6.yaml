# Spells of level 6. The figures are those of SRD 5.1, and the words are our own.
powers:
  blade-barrier:
    name: {en: Blade Barrier, ru: Стена клинков}
    text:
      en: A wall of blades that cuts whoever enters it or starts a turn there.
      ru: Стена клинков, режущая тех, кто входит в неё или начинает там ход.
    tags: [spell, evocation]
    slot: 6
    concentration: true
    lasts: 10 minutes
    range: self
    triggers:
      id: blade-barrier-cut
      name: {en: "Blade Barrier: cut", ru: "Стена клинков: изрезать"}
      tags: [ongoing]
      through_walls: true
      cost: free
      autopilot: false
      targets: 20
      save: dex
      half: true
      damage: 6d10 slashing
    say:
      en: "Within 90 ft, draw a wall of up to 100 ft, or a ring 60 ft across: difficult ground and three-quarters cover. Press its button for whoever enters it or starts a turn there."
      ru: "В пределах 90 футов нарисуйте стену до 100 футов или кольцо диаметром 60: трудная местность и укрытие на три четверти. Нажимайте её кнопку для тех, кто входит в неё или начинает там ход."

  chain-lightning:
    name: {en: Chain Lightning, ru: Пляшущая молния}
    text:
      en: Leaps from a first target, which you must see, to others within 30 ft of it.
      ru: Перескакивает с первой цели, которую нужно видеть, на другие в 30 футах от неё.
    tags: [spell, evocation]
    slot: 6
    range: 150
    targets: slot - 2
    special: {close-together: {feet: 30}}
    then:
      - {save: dex, half: true, damage: 10d8 lightning}

  circle-of-death:
    name: {en: Circle of Death, ru: Круг смерти}
    tags: [spell, necromancy]
    slot: 6
    range: 150
    area: circle 60
    save: con
    half: true
    damage: (2 * slot - 4)d6 necrotic

  conjure-fey:
    name: {en: Conjure Fey, ru: Призыв феи}
    text:
      en: A fey or a beast of challenge up to the slot's level, hostile if you lose concentration. Add its token. Takes 1 minute to cast.
      ru: Фея или зверь с опасностью до круга ячейки; при потере концентрации враждебны. Добавьте токен. Накладывается 1 минуту.
    tags: [spell, conjuration, long-casting]
    slot: 6
    range: 90
    concentration: true
    lasts: 1 hour

  contingency:
    name: {en: Contingency, ru: Предосторожность}
    text:
      en: Holds a spell of up to level 5 for a moment that you name. Spend that slot too. Takes 10 minutes to cast.
      ru: Хранит заклинание до 5 круга на названный вами случай. Потратьте и его ячейку. Накладывается 10 минут.
    tags: [spell, evocation, long-casting]
    slot: 6
    range: self
    lasts: 10 days

  create-undead:
    name: {en: Create Undead, ru: Сотворение нежити}
    text:
      en: By night, raises three ghouls, or more and stronger with a higher slot. Add their tokens. Takes 1 minute to cast.
      ru: Ночью поднимает трёх упырей, а с ячейкой выше больше и сильнее. Добавьте их токены. Накладывается 1 минуту.
    tags: [spell, necromancy, long-casting]
    slot: 6
    range: 10
    even_dead: true

  disintegrate:
    name: {en: Disintegrate, ru: Распад}
    text: {en: One whom it brings to 0 hit points is dust., ru: Доведённый им до 0 хитов обращается в пыль.}
    tags: [spell, transmutation, needs-sight]
    slot: 6
    range: 60
    save: dex
    damage: (3 * slot - 8)d6 + 40 force
    then:
      - {when: {formula: target.hp == 0}, special: {slay: {}}}

  eyebite:
    name: {en: Eyebite, ru: Разящее око}
    text:
      en: With each action, puts one creature to sleep, panics it or sickens it.
      ru: Каждым действием усыпляет, пугает или ослабляет одно существо.
    tags: [spell, necromancy, needs-sight]
    slot: 6
    concentration: true
    lasts: 1 minute
    range: 60
    effect: false
    save: wis
    special: {pick: {among: [asleep, panicked, sickened]}}
    then: &gazes
      - special: {picked: {option: asleep}}
        effect: eyebite-asleep
        apply: unconscious
        ends: wound
        say: {en: Anyone may spend an action to wake it., ru: Цель можно разбудить действием.}
      - special: {picked: {option: panicked}}
        effect: eyebite-panicked
        apply: frightened
        say:
          en: It must Dash away, until it is 60 ft off and cannot see the caster.
          ru: Цель убегает Рывком, пока не окажется в 60 футах и не потеряет заклинателя из виду.
      - special: {picked: {option: sickened}}
        effect: eyebite-sickened
        ends: save
        triggers: {roll: [attack, check], disadvantage: true}
    otherwise: [{effect: eyebite-withstood}]
    anyway:
      - to: self
        triggers:
          id: eyebite-again
          name: {en: "Eyebite: another gaze", ru: "Разящее око: новый взгляд"}
          tags: [ongoing]
          range: 60
          affects: {lacks: eyebite-withstood}
          save: wis
          special: {pick: {among: [asleep, panicked, sickened]}}
          then: *gazes
          otherwise: [{effect: eyebite-withstood}]

  find-the-path:
    name: {en: Find the Path, ru: Поиск пути}
    text:
      en: You know the shortest way to a place. Takes 1 minute to cast.
      ru: Вы знаете кратчайший путь к месту. Накладывается 1 минуту.
    tags: [spell, divination, long-casting]
    slot: 6
    range: self
    concentration: true
    lasts: 24 hours

  flesh-to-stone:
    name: {en: Flesh to Stone, ru: Окаменение}
    text:
      en: Restrains it. Three saves free it, and three failures petrify it.
      ru: Опутывает цель. Три успешных спасброска освобождают, три провала обращают в камень.
    tags: [spell, transmutation, needs-sight]
    slot: 6
    range: 60
    concentration: true
    lasts: 1 minute
    save: con
    apply: restrained
    triggers:
      on: turn-ends
      when: {owner: {lacks: petrified}}
      save: con
      then:
        - special: {count: {what: failures, until: 3}}
          effect: flesh-to-stone-statue
          apply: petrified
          say:
            en: If the caster concentrates for the whole minute, it stays stone. Put the condition back then.
            ru: Если заклинатель продержит концентрацию всю минуту, цель останется камнем. Тогда верните ей это состояние.
      otherwise: [{special: {count: {what: successes, until: 3}}, end: true}]

  forbiddance:
    name: {en: Forbiddance, ru: Запрет}
    text:
      en: Bars teleporting into a large area, and burns chosen kinds of creature there. Takes 10 minutes to cast.
      ru: Запрещает телепортацию в большую область и жжёт в ней выбранные виды существ. Накладывается 10 минут.
    tags: [spell, abjuration, ritual, long-casting]
    slot: 6
    lasts: 24 hours
    range: self
    special: {pick: {among: [radiant, necrotic]}}
    triggers:
      id: forbiddance-burn
      name: {en: "Forbiddance: burn", ru: "Запрет: обжечь"}
      tags: [ongoing]
      through_walls: true
      cost: free
      autopilot: false
      targets: 20
      affects: {stats: {type: [celestial, elemental, fey, fiend, undead]}}
      then:
        - {special: {picked: {option: radiant, of: forbiddance}}, damage: 5d10 radiant}
        - {special: {picked: {option: necrotic, of: forbiddance}}, damage: 5d10 necrotic}
    say:
      en: Mark up to 40,000 square feet. Press its button for a chosen creature that enters or starts a turn there.
      ru: Отметьте до 40 000 квадратных футов. Нажимайте кнопку для выбранных существ, которые входят туда или начинают там ход.

  freezing-sphere:
    name: {en: Freezing Sphere, ru: Ледяная сфера}
    text:
      en: It also freezes water, and may be held for up to a minute.
      ru: Ещё она замораживает воду, и её можно придержать до минуты.
    tags: [spell, evocation]
    slot: 6
    range: 300
    area: circle 60
    save: con
    half: true
    damage: (slot + 4)d6 cold

  globe-of-invulnerability:
    name: {en: Globe of Invulnerability, ru: Сфера неуязвимости}
    text: {en: Keeps out spells of a lower level than its slot., ru: Не пропускает заклинания кругом ниже своей ячейки.}
    tags: [spell, abjuration]
    slot: 6
    range: self
    concentration: true
    lasts: 1 minute
    area: circle 10
    stays: true
    say:
      en: A spell from outside does nothing in it, if its own level is below this slot's. Leave those inside out of its targets.
      ru: Заклинание снаружи не действует внутри, если его собственный круг ниже этой ячейки. Не включайте тех, кто внутри, в его цели.

  guards-and-wards:
    name: {en: Guards and Wards, ru: Стражи}
    text:
      en: Fills a stronghold with fog, locks, webs and tricks. Takes 10 minutes to cast.
      ru: Наполняет крепость туманом, замками, паутиной и обманками. Накладывается 10 минут.
    tags: [spell, abjuration, long-casting]
    slot: 6
    range: touch
    lasts: 24 hours

  harm:
    name: {en: Harm, ru: Поражение}
    text:
      en: Never drops its target. A failed save also lowers its maximum for an hour.
      ru: Не опускает хиты ниже 1. При провале ещё и на час снижает их максимум.
    tags: [spell, necromancy, disease, needs-sight]
    slot: 6
    range: 60
    save: con
    half: true
    damage: 14d6 necrotic
    lasts: 1 hour
    effect_tags: [diseased, drained]
    shift: {max_hp: "-min(dealt, target.max_hp - 1)"}
    also:
      - {on: would-drop, of: anyone, when: {tags: harm, by: {is: self}}, heal: 1}

  heal:
    name: {en: Heal, ru: Полное исцеление}
    text: {en: "Also ends blindness, deafness and disease.", ru: "Ещё снимает слепоту, глухоту и болезни."}
    tags: [spell, evocation, healing, needs-sight]
    slot: 6
    range: 60
    unless: {target: {stats: {type: [undead, construct]}}}
    lift: [blinded, deafened, feeblemind, diseased, contagion, contagion-settled, harm]
    heal: 10 * slot + 10

  heroes-feast:
    name: {en: Heroes' Feast, ru: Пир героев}
    text:
      en: "For a day: 2d10 more hit points, no poison or fear, and advantage on Wisdom saves. Takes 10 minutes to cast."
      ru: "На сутки: ещё 2d10 хитов, иммунитет к яду и страху, преимущество на спасброски Мудрости. Накладывается 10 минут."
    tags: [spell, conjuration, long-casting]
    slot: 6
    range: 30
    targets: 13
    lasts: 24 hours
    lift: [poisoned, diseased, contagion, contagion-settled, harm]
    adds: {immunities: [poison], condition_immunities: [poisoned, frightened]}
    triggers: {roll: save, when: {tags: wis}, advantage: true}
    then:
      - special: {raise-maximum: {hits: 2d10}}

  instant-summons:
    name: {en: Instant Summons, ru: Мгновенный вызов}
    text:
      en: Marks a small item, which you can later call to your hand. Takes 1 minute to cast.
      ru: Метит небольшой предмет, который потом можно призвать в руку. Накладывается 1 минуту.
    tags: [spell, conjuration, ritual, long-casting]
    slot: 6
    range: touch

  irresistible-dance:
    name: {en: Irresistible Dance, ru: Неудержимая пляска}
    text:
      en: It dances on the spot, until it spends an action and saves.
      ru: Цель пляшет на месте, пока не потратит действие и не преуспеет в спасброске.
    tags: [spell, enchantment, needs-sight]
    slot: 6
    range: 30
    concentration: true
    lasts: 1 minute
    unless: {target: {stats: {condition_immunities: charmed}}}
    effect_tags: [rooted]
    triggers:
      - {disadvantage: true}
      - {roll: save, when: {tags: dex}, disadvantage: true}
      - {on: attacked, advantage: true}
      - id: irresistible-dance-resist
        name: {en: Try to stop dancing, ru: Попытаться прервать пляску}
        tags: [ongoing]
        range: self
        save: wis
        otherwise: [{end: true}]

  magic-jar:
    name: {en: Magic Jar, ru: Волшебный сосуд}
    text:
      en: Your soul waits in a jar, and may possess a humanoid. Takes 1 minute to cast.
      ru: Ваша душа ждёт в сосуде и может вселиться в гуманоида. Накладывается 1 минуту.
    tags: [spell, necromancy, long-casting]
    slot: 6
    range: self
    triggers:
      id: magic-jar-possess
      name: {en: "Magic Jar: possess", ru: "Волшебный сосуд: вселиться"}
      tags: [ongoing, needs-sight]
      range: 100
      affects: {stats: {type: humanoid}, lacks: [warded-from-outsiders, magic-jar-withstood]}
      save: cha
      say:
        en: The caster now plays this body, with its own mind and class features.
        ru: Заклинатель теперь управляет этим телом, сохраняя свой разум и умения класса.
      otherwise: [{effect: magic-jar-withstood, lasts: 24 hours}]
    say:
      en: The caster's body lies senseless, and its soul can only return or possess.
      ru: Тело заклинателя лежит без чувств, а душа может только вернуться или вселиться.

  mass-suggestion:
    name: {en: Mass Suggestion, ru: Множественное внушение}
    text:
      en: Up to twelve follow a course that sounds reasonable.
      ru: До двенадцати существ следуют разумно звучащему совету.
    tags: [spell, enchantment, needs-sight]
    slot: 6
    range: 60
    lasts: (1 + 9 * (slot >= 7) + 20 * (slot >= 8) + 336 * (slot >= 9)) days
    targets: 12
    unless: {target: {stats: {condition_immunities: charmed}}}
    save: wis
    triggers: {on: is-hurt, when: {by: {is: source}}, end: true}
    say:
      en: Each follows the suggestion, until that is done or the caster's side harms it.
      ru: Каждая цель следует внушению, пока не исполнит его или пока сторона заклинателя ей не навредит.

  move-earth:
    name: {en: Move Earth, ru: Движение почвы}
    text:
      en: Reshapes a 40-ft square of earth every ten minutes.
      ru: Каждые десять минут меняет рельеф 40-футового квадрата земли.
    tags: [spell, transmutation]
    slot: 6
    range: 120
    concentration: true
    lasts: 2 hours

  planar-ally:
    name: {en: Planar Ally, ru: Планарный союзник}
    text:
      en: A great power sends a servant, who bargains for its help. Add its token. Takes 10 minutes to cast.
      ru: Высшая сила присылает слугу, который торгуется за помощь. Добавьте его токен. Накладывается 10 минут.
    tags: [spell, conjuration, long-casting]
    slot: 6
    range: 60

  programmed-illusion:
    name: {en: Programmed Illusion, ru: Заданная иллюзия}
    text:
      en: A five-minute illusion plays when something happens. Investigation sees through it.
      ru: Пятиминутная иллюзия разыгрывается при заданном условии. Раскрывается Анализом.
    tags: [spell, illusion]
    slot: 6
    range: 120

  sunbeam:
    name: {en: Sunbeam, ru: Солнечный луч}
    text:
      en: Burns and blinds, and again with each action. Undead and oozes save at a disadvantage.
      ru: Жжёт и слепит, и снова каждым действием. Нежить и слизи совершают спасбросок с помехой.
    tags: [spell, evocation]
    slot: 6
    range: self
    concentration: true
    lasts: 1 minute
    area: line 60
    effect: false
    save: con
    half: true
    damage: 6d8 radiant
    then: [{apply: blinded, lasts: user-turn-starts, effect: false}]
    anyway:
      - to: self
        triggers:
          id: sunbeam-again
          name: {en: "Sunbeam: another beam", ru: "Солнечный луч: ещё один луч"}
          tags: [ongoing, sunbeam]
          area: line 60
          save: con
          half: true
          damage: 6d8 radiant
          then: [{apply: blinded, lasts: user-turn-starts, effect: false}]
    also:
      - on: rolls
        of: anyone
        roll: save
        when: {tags: sunbeam, by: {stats: {type: [undead, ooze]}}, target: {is: self}}
        disadvantage: true

  transport-via-plants:
    name: {en: Transport via Plants, ru: Путешествие через растения}
    text:
      en: For a round, one large plant leads to another that you know.
      ru: На раунд одно большое растение ведёт к другому, знакомому вам.
    tags: [spell, conjuration]
    slot: 6
    range: 10
    lasts: 1 round

  true-seeing:
    name: {en: True Seeing, ru: Истинное зрение}
    text:
      en: Sees through darkness, invisibility and illusion for 120 ft.
      ru: Видит сквозь тьму, невидимость и иллюзии на 120 футов.
    tags: [spell, divination]
    slot: 6
    range: touch
    lasts: 1 hour
    effect_tags: [truesight]
    stats: {darkvision: "=max(120, target.darkvision)"}
    say:
      en: It also sees hidden doors, true forms and the Ethereal Plane.
      ru: Цель видит также потайные двери, истинные облики и Эфирный план.

  wall-of-ice:
    name: {en: Wall of Ice, ru: Ледяная стена}
    text:
      en: Name those who stand where the wall rises. If nobody does, aim at a place on it.
      ru: Укажите тех, кто стоит там, где встаёт стена. Если таких нет, укажите любое её место.
    tags: [spell, evocation]
    slot: 6
    range: 120
    concentration: true
    lasts: 10 minutes
    area: square 5
    effect: false
    save: dex
    half: true
    damage: (2 * slot - 2)d6 cold
    anyway:
      - to: self
        triggers:
          id: wall-of-ice-chill
          name: {en: "Wall of Ice: frigid air", ru: "Ледяная стена: морозный воздух"}
          tags: [ongoing]
          through_walls: true
          cost: free
          autopilot: false
          targets: 20
          save: con
          half: true
          damage: (slot - 1)d6 cold
        say:
          en: Draw ten 10-ft panels or a dome. A panel is AC 12, takes 30 damage to break, and fire counts double. Press the button for whoever crosses a broken one.
          ru: Нарисуйте десять 10-футовых панелей или купол. У каждой КД 12, 30 хитов и уязвимость к огню. Нажимайте кнопку для тех, кто проходит сквозь разбитую.

  wall-of-thorns:
    name: {en: Wall of Thorns, ru: Терновая стена}
    text:
      en: Name those who stand where the wall rises. If nobody does, aim at a place on it.
      ru: Укажите тех, кто стоит там, где встаёт стена. Если таких нет, укажите любое её место.
    tags: [spell, conjuration]
    slot: 6
    range: 120
    concentration: true
    lasts: 10 minutes
    area: square 5
    effect: false
    save: dex
    half: true
    damage: (slot + 1)d8 piercing
    anyway:
      - to: self
        triggers:
          id: wall-of-thorns-tear
          name: {en: "Wall of Thorns: tear", ru: "Терновая стена: исцарапать"}
          tags: [ongoing]
          through_walls: true
          cost: free
          autopilot: false
          targets: 20
          save: dex
          half: true
          damage: (slot + 1)d8 slashing
        say:
          en: Draw an opaque wall of up to 60 ft, or a ring 20 ft across. Each foot in it costs 4. Press its button for whoever enters it or ends a turn there.
          ru: Нарисуйте непрозрачную стену до 60 футов или кольцо диаметром 20. Каждый фут в ней стоит 4. Нажимайте её кнопку для тех, кто входит в неё или заканчивает там ход.

  wind-walk:
    name: {en: Wind Walk, ru: Хождение по ветру}
    text:
      en: You and ten more become clouds that fly at 300 ft. Takes 1 minute to cast.
      ru: Вы и ещё десять существ становитесь облаками со скоростью полёта 300 футов. Накладывается 1 минуту.
    tags: [spell, transmutation, long-casting, needs-sight]
    slot: 6
    range: 30
    lasts: 8 hours
    targets: 11
    stats: {fly_speed: 300}
    adds: {resistances: ["bludgeoning, piercing and slashing from nonmagical attacks"]}
    say:
      en: A cloud can only Dash. Changing form either way takes a minute.
      ru: Облако может только совершать Рывок. Смена облика в любую сторону занимает минуту.

  word-of-recall:
    name: {en: Word of Recall, ru: Слово возврата}
    text: {en: You and five more return to your sanctuary., ru: Вы и ещё пятеро возвращаетесь в ваше святилище.}
    tags: [spell, conjuration]
    slot: 6
    range: 5
    targets: 6
