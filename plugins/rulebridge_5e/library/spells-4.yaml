# Spells of level 4. The figures are those of SRD 5.1, and the words are our own.
powers:
  arcane-eye:
    name: {en: Arcane Eye, ru: Магический глаз}
    text: {en: You see through an invisible flying eye., ru: Вы смотрите через невидимый летающий глаз.}
    tags: [spell, divination]
    slot: 4
    range: 30
    concentration: true
    lasts: 1 hour

  banishment:
    name: {en: Banishment, ru: Изгнание}
    text: {en: Sends a creature off this plane., ru: Отправляет существо с этого плана.}
    tags: [spell, abjuration, needs-sight]
    slot: 4
    range: 60
    concentration: true
    lasts: 1 minute
    targets: slot - 3
    save: cha
    apply: [incapacitated, total-cover]
    effect_tags: [rooted]
    triggers: {reduce: all}
    say:
      en: It is gone, and nothing here can affect it. One from another plane stays there if the spell lasts its minute.
      ru: Цель исчезает, и ничто здесь на неё не действует. Существо с другого плана не вернётся, если заклинание продержится минуту.

  black-tentacles:
    name: {en: Black Tentacles, ru: Чёрные щупальца}
    text: {en: Difficult ground that seizes and crushes., ru: "Труднопроходимая местность, которая хватает и давит."}
    tags: [spell, conjuration]
    slot: 4
    range: 90
    concentration: true
    lasts: 1 minute
    area: square 20
    stays: true
    difficult: true
    triggers:
      - {on: turn-starts, affects: {has: black-tentacles-held}, damage: 3d6 bludgeoning}
      - on: [enters, turn-starts]
        affects: {lacks: black-tentacles-held}
        save: dex
        damage: 3d6 bludgeoning
        apply: restrained
        effect: black-tentacles-held
        triggers:
          id: black-tentacles-escape
          name: {en: Break free of the tentacles, ru: Вырваться из щупалец}
          tags: [ongoing]
          special: {ability-check: {abilities: [str, dex], dc: save_dc}}
          end: true

  blight:
    name: {en: Blight, ru: Усыхание}
    text:
      en: A plant saves at a disadvantage, and takes the most.
      ru: Растение совершает спасбросок с помехой и получает максимум.
    tags: [spell, necromancy, needs-sight]
    slot: 4
    range: 30
    unless: {target: {stats: {type: [undead, construct]}}}
    save: con
    half: true
    damage: (slot + 4)d8 necrotic
    also:
      - {on: rolls, of: anyone, roll: save, disadvantage: true, when: {tags: blight, by: {stats: {type: plant}}, target: {is: self}}}
      - {on: deals-damage, roll: damage, dice: maximum, when: {tags: blight, target: {stats: {type: plant}}}}

  compulsion:
    name: {en: Compulsion, ru: Принуждение}
    text: {en: Foes who hear you must run where you point., ru: "Слышащие вас враги обязаны бежать, куда вы укажете."}
    tags: [spell, enchantment]
    slot: 4
    concentration: true
    lasts: 1 minute
    range: self
    area: aura 30
    affects: {is: foe, lacks: deafened}
    unless: {target: {stats: {condition_immunities: charmed}}}
    save: wis
    ends: save
    say:
      en: With a bonus action the caster names a direction, in which they must spend their movement.
      ru: Бонусным действием заклинатель называет направление, и цели тратят на него всё перемещение.

  confusion:
    name: {en: Confusion, ru: Смятение}
    text:
      en: A d10 says what each does on its turn. They save again each turn.
      ru: Что каждый делает в свой ход, решает d10. Спасбросок повторяется каждый ход.
    tags: [spell, enchantment]
    slot: 4
    range: 90
    concentration: true
    lasts: 1 minute
    area: {shape: circle, size: 5 * slot - 10}
    save: wis
    ends: save
    effect_tags: [no-reactions]
    triggers:
      on: turn-starts
      special: {roll-for-each: {dice: 1d10}}
      then:
        - special: {came-up: {faces: [1]}, lose-action: {}}
          say:
            en: It spends all its movement in a random direction.
            ru: Цель тратит всё перемещение в случайном направлении.
        - special: {came-up: {faces: [2, 3, 4, 5, 6]}, lose-action: {bonus_action: true}}
          effect: confusion-still
          lasts: this-turn
          effect_tags: [rooted]
        - special: {came-up: {faces: [7, 8]}}
          say:
            en: It makes one melee attack on a random creature in reach, or else does nothing.
            ru: Цель атакует врукопашную случайное существо в досягаемости, а если таких нет, бездействует.

  conjure-minor-elementals:
    name: {en: Conjure Minor Elementals, ru: Призыв малых элементалей}
    text:
      en: Elementals of total challenge 2, eight at most; twice that with a slot of level 6, thrice with 8. Add their tokens. Takes 1 minute to cast.
      ru: Элементали общей опасностью 2, не больше восьми; вдвое больше с ячейкой 6 круга, втрое с 8. Добавьте их токены. Накладывается 1 минуту.
    tags: [spell, conjuration, long-casting]
    slot: 4
    range: 90
    concentration: true
    lasts: 1 hour

  conjure-woodland-beings:
    name: {en: Conjure Woodland Beings, ru: Призыв лесных обитателей}
    text:
      en: Fey of total challenge 2, eight at most; twice that with a slot of level 6, thrice with 8. Add their tokens.
      ru: Феи общей опасностью 2, не больше восьми; вдвое больше с ячейкой 6 круга, втрое с 8. Добавьте их токены.
    tags: [spell, conjuration]
    slot: 4
    range: 60
    concentration: true
    lasts: 1 hour

  control-water:
    name: {en: Control Water, ru: Власть над водами}
    text:
      en: Floods, parts, turns or whirls the water in a 100-ft cube.
      ru: Поднимает, раздвигает, поворачивает или закручивает воду в 100-футовом кубе.
    tags: [spell, transmutation]
    slot: 4
    range: 300
    concentration: true
    lasts: 10 minutes
    effect: false
    then:
      - to: self
        triggers:
          id: control-water-whirlpool
          name: {en: "Control Water: whirlpool", ru: "Власть над водами: водоворот"}
          text: {en: For those who enter it or start a turn in it., ru: "Для тех, кто входит в него или начинает в нём ход."}
          tags: [ongoing]
          through_walls: true
          cost: free
          autopilot: false
          targets: 20
          save: str
          half: true
          damage: 2d8 bludgeoning
          say:
            en: It is caught, until it passes an Athletics check at a disadvantage against the spell's DC.
            ru: Цель затянута, пока не пройдёт с помехой проверку Атлетики против Сл заклинания.
    say:
      en: Describe the flood, the trench, the current or the whirlpool.
      ru: Опишите наводнение, проход, течение или водоворот.

  death-ward:
    name: {en: Death Ward, ru: Защита от смерти}
    text:
      en: Once, it stays at 1 hit point instead of dropping, or escapes instant death.
      ru: Один раз цель остаётся с 1 хитом вместо падения или избегает мгновенной смерти.
    tags: [spell, abjuration]
    slot: 4
    range: touch
    lasts: 8 hours
    ends: use
    triggers: {on: would-drop, heal: 1}

  dimension-door:
    name: {en: Dimension Door, ru: Переносящая дверь}
    text:
      en: You teleport up to 500 ft, even past walls. If the place is taken, you stay, and the GM deals you 4d6 force damage.
      ru: Вы телепортируетесь на расстояние до 500 футов, даже сквозь стены. Если место занято, вы остаётесь, и мастер наносит вам 4d6 урона силовым полем.
    tags: [spell, conjuration]
    slot: 4
    range: 500
    through_walls: true
    teleport: true
    then:
      - when: {owner: {beside: {is: ally}}}
        say:
          en: One willing creature that stood beside the caster may come too.
          ru: Одно согласное существо, стоявшее рядом с заклинателем, может перенестись с ним.

  divination:
    name: {en: Divination, ru: Предсказание}
    text: {en: A true answer about the next seven days., ru: Правдивый ответ о ближайших семи днях.}
    tags: [spell, divination, ritual]
    slot: 4
    range: self

  dominate-beast:
    name: {en: Dominate Beast, ru: Подчинение зверя}
    text:
      en: It saves again when hurt. A foe in a fight saves with advantage.
      ru: Спасбросок повторяется при уроне. Враг в бою совершает спасбросок с преимуществом.
    tags: [spell, enchantment, needs-sight]
    slot: 4
    range: 60
    concentration: true
    lasts: (1 + 9 * (slot >= 5) + 50 * (slot >= 6) + 420 * (slot >= 7)) minutes
    affects: {stats: {type: beast}}
    save: wis
    apply: charmed
    triggers: {on: is-hurt, to: self, save: wis, otherwise: [{end: true}]}
    say:
      en: It obeys the caster's orders, and the caster may spend an action to steer it wholly.
      ru: Цель исполняет приказы заклинателя, а тот может действием управлять ею полностью.
    also:  # a foe whose turn it is not is in a fight
      - {on: rolls, of: foe, roll: save, advantage: true, when: {tags: dominate-beast, by: {turn: false}, target: {is: self}}}

  fabricate:
    name: {en: Fabricate, ru: Изготовление}
    text:
      en: Turns raw materials into goods. Takes 10 minutes to cast.
      ru: Превращает сырьё в изделия. Накладывается 10 минут.
    tags: [spell, transmutation, long-casting]
    slot: 4
    range: 120

  faithful-hound:
    name: {en: Faithful Hound, ru: Верный пёс}
    text:
      en: An unseen watchdog barks at strangers, and bites a foe beside it.
      ru: Невидимый сторожевой пёс лает на чужих и кусает врага рядом с собой.
    tags: [spell, conjuration]
    slot: 4
    lasts: 8 hours
    range: self
    triggers:
      id: faithful-hound-bite
      name: {en: "Faithful Hound: bite", ru: "Верный пёс: укус"}
      tags: [ongoing, from-afar]
      through_walls: true
      cost: free
      autopilot: false
      uses: 1
      per: round
      attack: melee
      damage: 4d8 piercing
    say:
      en: Mark the hound's place, within 30 ft. It bites a foe beside it as each of the caster's turns starts.
      ru: Отметьте место пса в пределах 30 футов. Он кусает врага рядом с собой в начале каждого хода заклинателя.

  fire-shield:
    name: {en: Fire Shield, ru: Огненный щит}
    text:
      en: Resistance to cold or fire, and 2d8 of the other to whoever hits you up close.
      ru: Сопротивление холоду или огню и 2d8 противоположного урона тому, кто ударит вас вблизи.
    tags: [spell, evocation]
    slot: 4
    range: self
    lasts: 10 minutes
    effect: false
    special: {pick: {among: [warm, chill]}}
    then:
      - special: {picked: {option: warm}}
        adds: {resistances: [cold]}
        triggers: {on: hits, of: anyone, when: {tags: melee, within: 5, target: {is: self}}, damage: 2d8 fire}
      - special: {picked: {option: chill}}
        adds: {resistances: [fire]}
        triggers: {on: hits, of: anyone, when: {tags: melee, within: 5, target: {is: self}}, damage: 2d8 cold}

  freedom-of-movement:
    name: {en: Freedom of Movement, ru: Свобода перемещения}
    text: {en: It cannot be paralysed or restrained., ru: Цель нельзя парализовать или опутать.}
    tags: [spell, abjuration]
    slot: 4
    range: touch
    lasts: 1 hour
    adds: {condition_immunities: [paralyzed, restrained]}
    say:
      en: Difficult ground, water and magic should not slow it. It slips a grapple for 5 ft of movement.
      ru: Трудная местность, вода и магия не должны её замедлять. Из захвата она выходит за 5 футов перемещения.

  giant-insect:
    name: {en: Giant Insect, ru: Гигантское насекомое}
    text:
      en: Ten centipedes, five wasps, three spiders or a scorpion grow giant. Add their tokens.
      ru: Десять многоножек, пять ос, три паука или скорпион становятся гигантскими. Добавьте их токены.
    tags: [spell, transmutation]
    slot: 4
    range: 30
    concentration: true
    lasts: 10 minutes

  greater-invisibility:
    name: {en: Greater Invisibility, ru: Высшая невидимость}
    text: {en: Attacks and spells do not end it., ru: Атаки и заклинания её не прерывают.}
    tags: [spell, illusion]
    slot: 4
    range: touch
    concentration: true
    lasts: 1 minute
    apply: invisible

  guardian-of-faith:
    name: {en: Guardian of Faith, ru: Страж веры}
    text:
      en: Strikes foes who move within 10 ft of it, until it has dealt 60.
      ru: Бьёт врагов, движущихся в 10 футах от него, пока не нанесёт 60 урона.
    tags: [spell, conjuration]
    slot: 4
    range: 30
    lasts: 8 hours
    area: square 30
    stays: true
    triggers:
      on: steps
      of: foe
      affects: {lacks: guardian-of-faith-struck}
      save: dex
      half: true
      damage: 20 radiant
      anyway:
        - {effect: guardian-of-faith-struck, lasts: this-turn}
        - {to: self, special: {count: {what: damage, add: dealt, until: 60}}, end: true}

  hallucinatory-terrain:
    name: {en: Hallucinatory Terrain, ru: Мираж}
    text:
      en: A 150-ft cube of land seems another kind. Investigation sees through it. Takes 10 minutes to cast.
      ru: Местность в 150-футовом кубе кажется иной. Раскрывается Анализом. Накладывается 10 минут.
    tags: [spell, illusion, long-casting]
    slot: 4
    range: 300
    lasts: 24 hours

  ice-storm:
    name: {en: Ice Storm, ru: Град}
    text: {en: Leaves difficult ground for a round., ru: На раунд оставляет труднопроходимую местность.}
    tags: [spell, evocation]
    slot: 4
    range: 300
    area: circle 20
    save: dex
    half: true
    damage: (slot - 2)d8 bludgeoning, 4d6 cold
    stays: true
    difficult: true
    lasts: user-turn-ends

  locate-creature:
    name: {en: Locate Creature, ru: Поиск существа}
    text: {en: "Points to a known creature within 1,000 ft.", ru: Указывает на знакомое существо в 1000 футов.}
    tags: [spell, divination]
    slot: 4
    range: self
    concentration: true
    lasts: 1 hour

  phantasmal-killer:
    name: {en: Phantasmal Killer, ru: Воображаемый убийца}
    text:
      en: Frightens it, and harms it each turn until it saves.
      ru: Пугает цель и ранит каждый ход, пока она не преуспеет в спасброске.
    tags: [spell, illusion, needs-sight]
    slot: 4
    range: 120
    concentration: true
    lasts: 1 minute
    save: wis
    apply: frightened
    triggers: {on: turn-starts, save: wis, damage: (slot)d10 psychic, otherwise: [{end: true}]}

  polymorph:
    name: {en: Polymorph, ru: Превращение}
    text: {en: Turns a creature into a beast. Only a foe saves., ru: Превращает существо в зверя. Спасбросок совершает только враг.}
    tags: [spell, transmutation, needs-sight]
    slot: 4
    range: 60
    concentration: true
    lasts: 1 hour
    effect: false
    then:
      - &changed
        unless: {target: {is: foe}}
        effect_tags: [no-spells]
        say:
          en: Play it with the token of a beast of no higher challenge or level, until that drops. It does nothing to a foe who is a shapechanger.
          ru: Играйте за цель токеном зверя не выше её опасности или уровня, пока тот не упадёт. На врага-перевёртыша не действует.
      - {<<: *changed, unless: [], when: {target: {is: foe}}, save: wis}

  private-sanctum:
    name: {en: Private Sanctum, ru: Кабинет}
    text:
      en: Shields an area from sight, sound, scrying and teleporting. Takes 10 minutes to cast.
      ru: Закрывает область от взгляда, слуха, прорицания и телепортации. Накладывается 10 минут.
    tags: [spell, abjuration, long-casting]
    slot: 4
    range: 120
    lasts: 24 hours

  resilient-sphere:
    name: {en: Resilient Sphere, ru: Упругая сфера}
    text:
      en: Nothing passes in or out. Only a foe saves.
      ru: Ничто не проходит ни внутрь, ни наружу. Спасбросок совершает только враг.
    tags: [spell, evocation]
    slot: 4
    range: 30
    concentration: true
    lasts: 1 minute
    affects: {size: [tiny, small, medium, large]}
    effect: false
    then:
      - &enclosed
        unless: {target: {is: foe}}
        apply: total-cover
        effect_tags: [slowed]
        triggers:
          - {reduce: all}
          - {on: takes-damage, of: anyone, when: {by: {is: self}}, unless: {target: {is: self}}, reduce: all}
        say:
          en: No other effect crosses the sphere either. Rolling it takes an action.
          ru: Прочие эффекты сквозь сферу тоже не проходят. Чтобы катить её, нужно действие.
      - {<<: *enclosed, unless: [], when: {target: {is: foe}}, save: dex}

  secret-chest:
    name: {en: Secret Chest, ru: Потайной сундук}
    text: {en: Hides a chest on the Ethereal Plane., ru: Прячет сундук на Эфирном плане.}
    tags: [spell, conjuration]
    slot: 4
    range: touch

  stone-shape:
    name: {en: Stone Shape, ru: Изменение формы камня}
    text: {en: Reshapes up to 5 ft of stone., ru: Меняет форму камня размером до 5 футов.}
    tags: [spell, transmutation]
    slot: 4
    range: touch

  stoneskin:
    name: {en: Stoneskin, ru: Каменная кожа}
    text: {en: Resistance to nonmagical weapons., ru: Сопротивление немагическому оружию.}
    tags: [spell, abjuration]
    slot: 4
    range: touch
    concentration: true
    lasts: 1 hour
    adds: {resistances: ["bludgeoning, piercing and slashing from nonmagical attacks"]}

  wall-of-fire:
    name: {en: Wall of Fire, ru: Огненная стена}
    text:
      en: Name those who stand where the wall rises. If nobody does, aim at a place on it.
      ru: Укажите тех, кто стоит там, где встаёт стена. Если таких нет, укажите любое её место.
    tags: [spell, evocation]
    slot: 4
    range: 120
    concentration: true
    lasts: 1 minute
    area: square 5
    effect: false
    save: dex
    half: true
    damage: (slot + 1)d8 fire
    anyway:
      - to: self
        triggers:
          id: wall-of-fire-burn
          name: {en: "Wall of Fire: burn", ru: "Огненная стена: обжечь"}
          tags: [ongoing]
          through_walls: true
          cost: free
          autopilot: false
          targets: 20
          damage: (slot + 1)d8 fire
        say:
          en: Draw an opaque wall of up to 60 ft, or a ring 20 ft across. Press its button for whoever enters it, or ends a turn in it or within 10 ft of its hot side.
          ru: Нарисуйте непрозрачную стену до 60 футов или кольцо диаметром 20. Нажимайте её кнопку для тех, кто входит в неё или заканчивает ход в ней либо в 10 футах от горячей стороны.
