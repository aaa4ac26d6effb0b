# Spells of level 3. The figures are those of SRD 5.1, and the words are our own.
powers:
  animate-dead:
    name: {en: Animate Dead, ru: Восставший труп}
    text:
      en: Raises a skeleton or a zombie, and two more for each higher slot. Add their tokens. Takes 1 minute to cast.
      ru: Поднимает скелета или зомби, и ещё двух за каждый круг выше. Добавьте их токены. Накладывается 1 минуту.
    tags: [spell, necromancy, long-casting]
    slot: 3
    range: 10
    even_dead: true

  beacon-of-hope:
    name: {en: Beacon of Hope, ru: Маяк надежды}
    text:
      en: Advantage on Wisdom and death saves, and the most from any healing.
      ru: Преимущество на спасброски Мудрости и от смерти, максимум от любого лечения.
    tags: [spell, abjuration]
    slot: 3
    concentration: true
    lasts: 1 minute
    range: self
    area: aura 30
    affects: allies
    triggers: {roll: [save, death], when: {any: [{tags: wis}, {tags: death}]}, advantage: true}
    say:
      en: Healing dice count as their maximum for them. Add the difference by hand.
      ru: Кости лечения для них дают максимум. Разницу добавьте вручную.

  bestow-curse:
    name: {en: Bestow Curse, ru: Проклятие}
    text:
      en: Weakens an ability, its attacks on you or its will to act, or makes your blows hurt more.
      ru: Ослабляет характеристику, атаки по вам или волю к действию либо усиливает ваши удары.
    tags: [spell, necromancy, curse]
    slot: 3
    range: touch
    concentration: true
    lasts: (1 + 9 * (slot >= 4) + 470 * (slot >= 5) + 960 * (slot >= 7)) minutes
    effect: false
    save: wis
    special: {pick: {among: [dithering, faltering, withering, str, dex, con, int, wis, cha]}}
    then:
      - special: {picked: {option: dithering}}
        triggers: {on: turn-starts, save: wis, special: {lose-action: {}}}
      - special: {picked: {option: faltering}}
        triggers: {when: {target: {is: source}}, disadvantage: true}
      - special: {picked: {option: withering}}
        triggers:
          on: deals-damage
          of: source
          roll: damage
          when: {target: {is: self}, any: [{tags: weapon}, {tags: spell}]}
          extra_damage: 1d8 necrotic
      - special: {picked: {option: str}}
        triggers: {roll: [check, save], when: {tags: str}, disadvantage: true}
      - special: {picked: {option: dex}}
        triggers: {roll: [check, save], when: {tags: dex}, disadvantage: true}
      - special: {picked: {option: con}}
        triggers: {roll: [check, save], when: {tags: con}, disadvantage: true}
      - special: {picked: {option: int}}
        triggers: {roll: [check, save], when: {tags: int}, disadvantage: true}
      - special: {picked: {option: wis}}
        triggers: {roll: [check, save], when: {tags: wis}, disadvantage: true}
      - special: {picked: {option: cha}}
        triggers: {roll: [check, save], when: {tags: cha}, disadvantage: true}
      - when: {formula: slot >= 5}
        say:
          en: With this slot it should need no concentration, and with a slot of level 9 it lasts until dispelled.
          ru: С такой ячейкой концентрация не нужна, а с ячейкой 9 круга проклятие длится, пока его не рассеют.

  blink:
    name: {en: Blink, ru: Мерцание}
    text:
      en: As each of your turns ends, on 11 or more on a d20 you vanish until the next.
      ru: В конце каждого вашего хода при 11 и выше на d20 вы исчезаете до следующего.
    tags: [spell, transmutation]
    slot: 3
    range: self
    lasts: 1 minute
    triggers:
      on: turn-ends
      when: {owner: {lacks: blink-away}}
      special: {chance: {least: 11}}
      effect: blink-away
      lasts: turn-starts
      apply: total-cover
      triggers: {reduce: all}
      say:
        en: Nothing here can affect it until its turn, when it returns within 10 ft.
        ru: До его хода на него ничто здесь не действует; вернётся он в пределах 10 футов.

  call-lightning:
    name: {en: Call Lightning, ru: Призыв молнии}
    text:
      en: A bolt now, and another with each action. It needs room for a cloud; a real storm adds 1d10.
      ru: Молния сейчас и ещё по одной за действие. Нужно место для тучи; настоящая гроза добавляет 1d10.
    tags: [spell, conjuration]
    slot: 3
    range: 120
    concentration: true
    lasts: 10 minutes
    area: circle 5
    effect: false
    save: dex
    half: true
    damage: (slot)d10 lightning
    anyway:
      - to: self
        triggers:
          id: call-lightning-bolt
          name: {en: "Call Lightning: another bolt", ru: "Призыв молнии: ещё одна молния"}
          tags: [ongoing]
          range: 120
          area: circle 5
          save: dex
          half: true
          damage: (slot)d10 lightning
        say:
          en: Outdoors in a storm, each bolt deals 1d10 more.
          ru: Под открытым небом в грозу каждая молния наносит на 1d10 больше.

  clairvoyance:
    name: {en: Clairvoyance, ru: Подсматривание}
    text:
      en: You see or hear a place within a mile. Takes 10 minutes to cast.
      ru: Вы видите или слышите место в пределах мили. Накладывается 10 минут.
    tags: [spell, divination, long-casting]
    slot: 3
    range: 5280
    through_walls: true
    concentration: true
    lasts: 10 minutes

  conjure-animals:
    name: {en: Conjure Animals, ru: Призыв животных}
    text:
      en: Beasts of total challenge 2, eight at most; twice that with a slot of level 5, thrice with 7. Add their tokens.
      ru: Звери общей опасностью 2, не больше восьми; вдвое больше с ячейкой 5 круга, втрое с 7. Добавьте их токены.
    tags: [spell, conjuration]
    slot: 3
    range: 60
    concentration: true
    lasts: 1 hour

  counterspell:
    name: {en: Counterspell, ru: Контрзаклинание}
    text:
      en: Stops a foe's spell. One above your slot needs a check.
      ru: Прерывает заклинание врага. Если его круг выше вашей ячейки, нужна проверка.
    tags: [spell, abjuration]
    slot: 3
    cost: reaction
    range: 60
    on: uses
    of: foe
    when: {tags: spell}
    unless: [{tags: ongoing}, {owner: blinded}, {by: invisible, owner: {lacks: sees-invisible}}]
    then:
      - {when: {formula: used_slot <= slot}, cancel: true}
      - {when: {formula: used_slot > slot}, special: {ability-check: {dc: 10 + used_slot}}, cancel: true}

  create-food-and-water:
    name: {en: Create Food and Water, ru: Сотворение пищи и воды}
    text: {en: A day's food and water for fifteen., ru: Еда и вода на день для пятнадцати.}
    tags: [spell, conjuration]
    slot: 3
    range: 30

  daylight:
    name: {en: Daylight, ru: Дневной свет}
    text:
      en: "60 ft of bright light and 60 more of dim. It ends magical darkness of level 3 or less."
      ru: "60 футов яркого света и ещё 60 тусклого. Рассеивает магическую тьму до 3 круга."
    tags: [spell, evocation]
    slot: 3
    range: 60
    lasts: 1 hour

  dispel-magic:
    name: {en: Dispel Magic, ru: Рассеивание магии}
    text:
      en: Ends the spells on a creature. Each one above your slot needs a check.
      ru: Снимает заклинания с существа. Для каждого, чей круг выше вашей ячейки, нужна проверка.
    tags: [spell, abjuration]
    slot: 3
    range: 120
    special: {dispel: {}}

  fear:
    name: {en: Fear, ru: Ужас}
    text:
      en: They flee, and save again only when out of your sight.
      ru: Цели бегут и повторяют спасбросок, только потеряв вас из виду.
    tags: [spell, illusion]
    slot: 3
    range: self
    concentration: true
    lasts: 1 minute
    area: cone 30
    save: wis
    apply: frightened
    triggers:
      on: turn-ends
      to: source
      special: {out-of-sight: {}}
      then: [{to: self, save: wis, otherwise: [{end: true}]}]
    say:
      en: They drop what they hold, and must Dash away on each of their turns.
      ru: Цели роняют всё из рук и каждый ход обязаны убегать Рывком.

  fireball:
    name: {en: Fireball, ru: Огненный шар}
    tags: [spell, evocation]
    slot: 3
    range: 150
    area: circle 20
    save: dex
    half: true
    damage: (slot + 5)d6 fire

  fly:
    name: {en: Fly, ru: Полёт}
    text: {en: A flying speed of 60 ft., ru: Скорость полёта 60 футов.}
    tags: [spell, transmutation]
    slot: 3
    range: touch
    concentration: true
    lasts: 10 minutes
    targets: slot - 2
    stats: {fly_speed: "=max(60, target.fly_speed)"}

  gaseous-form:
    name: {en: Gaseous Form, ru: Газообразная форма}
    text:
      en: A slow flying mist that resists nonmagical damage.
      ru: Медленно летящий туман с сопротивлением немагическому урону.
    tags: [spell, transmutation]
    slot: 3
    autopilot: false
    range: touch
    concentration: true
    lasts: 1 hour
    effect_tags: [no-spells]
    stats: {speed: 0, fly_speed: 10, swim_speed: 0, climb_speed: 0, burrow_speed: 0}
    adds: {resistances: ["bludgeoning, piercing and slashing from nonmagical attacks"]}
    triggers:
      - {roll: save, when: {any: [{tags: str}, {tags: dex}, {tags: con}]}, advantage: true}
      - {on: drops, end: true}
    say:
      en: It cannot attack, cast or speak, and slips through cracks. Halve other nonmagical damage by hand.
      ru: Цель не может атаковать, колдовать и говорить, но проходит в щели. Прочий немагический урон делите вручную.

  glyph-of-warding:
    name: {en: Glyph of Warding, ru: Охранные руны}
    text:
      en: A trap that explodes, or casts a stored spell. Press its button when it is sprung. Takes 1 hour to cast.
      ru: Ловушка, которая взрывается или выпускает заклинание. Нажмите её кнопку, когда она сработает. Накладывается 1 час.
    tags: [spell, abjuration, long-casting]
    slot: 3
    range: self
    special: {pick: {among: [fire, acid, cold, lightning, thunder]}}
    triggers:
      id: glyph-of-warding-burst
      name: {en: "Glyph of Warding: explode", ru: "Охранные руны: взрыв"}
      tags: [ongoing]
      through_walls: true
      cost: free
      autopilot: false
      area: circle 20
      then:
        - special: {picked: {option: fire, of: glyph-of-warding}}
          then: [{save: dex, half: true, damage: (slot + 2)d8 fire}]
        - special: {picked: {option: acid, of: glyph-of-warding}}
          then: [{save: dex, half: true, damage: (slot + 2)d8 acid}]
        - special: {picked: {option: cold, of: glyph-of-warding}}
          then: [{save: dex, half: true, damage: (slot + 2)d8 cold}]
        - special: {picked: {option: lightning, of: glyph-of-warding}}
          then: [{save: dex, half: true, damage: (slot + 2)d8 lightning}]
        - special: {picked: {option: thunder, of: glyph-of-warding}}
          then: [{save: dex, half: true, damage: (slot + 2)d8 thunder}]
      anyway: [{to: self, end: true}]
    say:
      en: Note where the glyph is, and what springs it. A stored spell is cast by hand.
      ru: Отметьте, где руны и от чего они срабатывают. Вложенное заклинание накладывается вручную.

  haste:
    name: {en: Haste, ru: Ускорение}
    text:
      en: Double speed, +2 to AC, advantage on Dexterity saves and one more action. A turn is lost when it ends.
      ru: Двойная скорость, +2 к КД, преимущество на спасброски Ловкости и ещё одно действие. По окончании теряется ход.
    tags: [spell, transmutation, needs-sight]
    slot: 3
    range: 30
    concentration: true
    lasts: 1 minute
    shift:
      ac: 2
      speed: target.speed
      fly_speed: target.fly_speed
      swim_speed: target.swim_speed
      climb_speed: target.climb_speed
      burrow_speed: target.burrow_speed
    triggers:
      - {roll: save, when: {tags: dex}, advantage: true}
      - {on: turn-starts, extra: action}
    say:
      en: The extra action is only for one weapon attack, Dash, Disengage, Hide or an object.
      ru: Лишнее действие годится только для одной атаки оружием, Рывка, Отхода, попытки спрятаться или использования предмета.
    then:
      - {when: {target: {turn: true}}, extra: action}

  hypnotic-pattern:
    name: {en: Hypnotic Pattern, ru: Гипнотический узор}
    text:
      en: Those who see it stand entranced until they are hurt.
      ru: Увидевшие застывают в трансе, пока не получат урон.
    tags: [spell, illusion]
    slot: 3
    range: 120
    concentration: true
    lasts: 1 minute
    area: square 30
    affects: {lacks: [blinded, unconscious]}
    unless: {target: {stats: {condition_immunities: charmed}}}
    save: wis
    apply: [charmed, incapacitated]
    effect_tags: [rooted]
    ends: wound
    say: {en: Anyone may spend an action to shake one out of it., ru: Из транса можно вывести действием.}

  lightning-bolt:
    name: {en: Lightning Bolt, ru: Молния}
    tags: [spell, evocation]
    slot: 3
    range: self
    area: line 100
    save: dex
    half: true
    damage: (slot + 5)d6 lightning

  magic-circle:
    name: {en: Magic Circle, ru: Магический круг}
    text:
      en: Keeps one kind of otherworldly creature, or undead, out or in. Takes 1 minute to cast.
      ru: Не впускает или не выпускает один вид потусторонних существ либо нежить. Накладывается 1 минуту.
    tags: [spell, abjuration, long-casting]
    slot: 3
    range: 10
    lasts: (slot - 2) hours
    area: circle 10
    stays: true
    say:
      en: The chosen kinds cannot cross it, attack across it at a disadvantage, and cannot charm, frighten or possess. Teleporting across needs a Charisma save.
      ru: Выбранные существа не пересекают круг, атакуют сквозь него с помехой и не могут очаровать, испугать или вселиться. Для телепортации нужен спасбросок Харизмы.

  major-image:
    name: {en: Major Image, ru: Образ}
    text:
      en: An illusion with sound and smell, up to 20 ft across. With a slot of level 6 it stays, with no concentration.
      ru: Иллюзия со звуком и запахом до 20 футов. С ячейкой 6 круга остаётся навсегда, без концентрации.
    tags: [spell, illusion]
    slot: 3
    range: 120
    concentration: true
    lasts: 10 minutes

  mass-healing-word:
    name: {en: Mass Healing Word, ru: Множественное лечащее слово}
    tags: [spell, evocation, healing, needs-sight]
    slot: 3
    cost: bonus
    range: 60
    targets: 6
    unless: {target: {stats: {type: [undead, construct]}}}
    heal: (slot - 2)d4 + spell_modifier

  meld-into-stone:
    name: {en: Meld Into Stone, ru: Слияние с камнем}
    text:
      en: You hide inside stone. Breaking it throws you out for 6d6 bludgeoning, or 50 if it is destroyed.
      ru: Вы прячетесь в камне. Если его разбить, вас выбросит с 6d6 дробящего урона, а если уничтожить, с 50.
    tags: [spell, transmutation, ritual]
    slot: 3
    range: touch
    lasts: 8 hours

  nondetection:
    name: {en: Nondetection, ru: Необнаружимость}
    text: {en: Hides the target from divination., ru: Скрывает цель от прорицания.}
    tags: [spell, abjuration]
    slot: 3
    range: touch
    lasts: 8 hours

  phantom-steed:
    name: {en: Phantom Steed, ru: Призрачный скакун}
    text:
      en: A riding horse with a speed of 100 ft. Add its token. Takes 1 minute to cast.
      ru: Верховая лошадь со скоростью 100 футов. Добавьте её токен. Накладывается 1 минуту.
    tags: [spell, illusion, ritual, long-casting]
    slot: 3
    range: 30
    lasts: 1 hour

  plant-growth:
    name: {en: Plant Growth, ru: Рост растений}
    text:
      en: Thickets in a 100-ft radius cost 4 ft for each foot. Cast over 8 hours, it doubles a harvest.
      ru: Заросли в радиусе 100 футов стоят 4 фута за фут. Если накладывать 8 часов, удваивает урожай.
    tags: [spell, transmutation]
    slot: 3
    range: 150

  protection-from-energy:
    name: {en: Protection From Energy, ru: Защита от энергии}
    text:
      en: Resistance to fire, acid, cold, lightning or thunder.
      ru: Сопротивление огню, кислоте, холоду, электричеству или звуку.
    tags: [spell, abjuration]
    slot: 3
    range: touch
    concentration: true
    lasts: 1 hour
    effect: false
    special: {pick: {among: [fire, acid, cold, lightning, thunder]}}
    then:
      - {special: {picked: {option: fire}}, adds: {resistances: [fire]}}
      - {special: {picked: {option: acid}}, adds: {resistances: [acid]}}
      - {special: {picked: {option: cold}}, adds: {resistances: [cold]}}
      - {special: {picked: {option: lightning}}, adds: {resistances: [lightning]}}
      - {special: {picked: {option: thunder}}, adds: {resistances: [thunder]}}

  remove-curse:
    name: {en: Remove Curse, ru: Снятие проклятия}
    tags: [spell, abjuration]
    slot: 3
    range: touch
    lift: [cursed, bestow-curse, geas]
    say: {en: Any other curse on it ends too., ru: Прочие проклятия на цели тоже снимаются.}

  revivify:
    name: {en: Revivify, ru: Возрождение}
    text:
      en: One who died within the last minute lives, with 1 hit point.
      ru: Умерший не больше минуты назад оживает с 1 хитом.
    tags: [spell, conjuration]
    slot: 3
    range: touch
    even_dead: true
    special: {revive: {}}
    say: {en: It must have died within the last minute., ru: Смерть должна была наступить не больше минуты назад.}

  sending:
    name: {en: Sending, ru: Послание}
    text: {en: "Twenty-five words to anyone you know, and an answer.", ru: Двадцать пять слов любому знакомому и его ответ.}
    tags: [spell, evocation]
    slot: 3
    through_walls: true

  sleet-storm:
    name: {en: Sleet Storm, ru: Метель}
    text:
      en: Blinding sleet and slick ground, which fell creatures and break concentration.
      ru: "Слепящий мокрый снег и гололёд: сбивают с ног и нарушают концентрацию."
    tags: [spell, conjuration]
    slot: 3
    range: 150
    concentration: true
    lasts: 1 minute
    area: circle 40
    stays: true
    difficult: true
    triggers:
      - {on: [enters, turn-starts], affects: {lacks: prone}, save: dex, apply: prone}
      - {on: [enters, turn-starts], affects: concentrating, tags: [concentration], save: con, lift: concentrating}
      - {on: [rolls, attacked], special: {obscure: {}}}
    say:
      en: It also blocks sight from one side to the other, and spells that need sight. Judge those yourself.
      ru: Область закрывает и обзор с одной стороны на другую, и цели заклинаний, которые нужно видеть. Это учитывайте сами.

  slow:
    name: {en: Slow, ru: Замедление}
    text:
      en: "Up to six foes: half speed, −2 to AC and Dexterity saves, no reactions, one attack."
      ru: "До шести врагов: половина скорости, −2 к КД и спасброскам Ловкости, без реакций, одна атака."
    tags: [spell, transmutation]
    slot: 3
    range: 120
    concentration: true
    lasts: 1 minute
    area: square 40
    targets: 6
    affects: foes
    save: wis
    ends: save
    effect_tags: [slowed, no-reactions]
    shift: {ac: -2}
    stats: {attack_count: 1, multiattack: []}
    triggers: {roll: save, when: {tags: dex}, bonus: -2}
    say:
      en: They take an action or a bonus action, never both. On 11 or more on a d20, a one-action spell takes two turns.
      ru: Целям доступно либо действие, либо бонусное действие. При 11 и выше на d20 заклинание в одно действие занимает два хода.

  speak-with-dead:
    name: {en: Speak with Dead, ru: Разговор с мёртвыми}
    text: {en: A corpse answers five questions., ru: Труп отвечает на пять вопросов.}
    tags: [spell, necromancy]
    slot: 3
    range: 10
    lasts: 10 minutes
    even_dead: true

  speak-with-plants:
    name: {en: Speak with Plants, ru: Разговор с растениями}
    text:
      en: Plants within 30 ft talk, and make or clear difficult ground.
      ru: Растения в 30 футах говорят, создают или убирают труднопроходимую местность.
    tags: [spell, transmutation]
    slot: 3
    range: self
    lasts: 10 minutes

  spirit-guardians:
    name: {en: Spirit Guardians, ru: Духовные стражи}
    text:
      en: Spirits slow and harm foes within 15 ft. An evil caster's deal necrotic damage.
      ru: Духи замедляют и ранят врагов в 15 футах. У злого заклинателя урон некротический.
    tags: [spell, conjuration]
    slot: 3
    range: self
    concentration: true
    lasts: 10 minutes
    area: aura 15
    affects: {is: foe}
    stays: true
    difficult: true
    triggers:
      on: [enters, turn-starts]
      of: foe
      then:
        - special: {picked: {option: radiant}}
          then: [{save: wis, half: true, damage: (slot)d8 radiant}]
        - special: {picked: {option: necrotic}}
          then: [{save: wis, half: true, damage: (slot)d8 necrotic}]
    anyway:
      - {to: self, special: {pick: {among: [radiant, necrotic]}}}

  stinking-cloud:
    name: {en: Stinking Cloud, ru: Зловонное облако}
    text: {en: Whoever starts a turn in it may lose its action., ru: Начавший в нём ход может потерять действие.}
    tags: [spell, conjuration, poison]
    slot: 3
    range: 90
    concentration: true
    lasts: 1 minute
    area: circle 20
    stays: true
    triggers:
      - on: turn-starts
        unless: [{by: {stats: {immunities: poison}}}, {by: {stats: {type: [undead, construct]}}}]
        save: con
        special: {lose-action: {}}
      - {on: [rolls, attacked], special: {obscure: {}}}
    say:
      en: It also blocks sight from one side to the other, and spells that need sight. Judge those yourself.
      ru: Область закрывает и обзор с одной стороны на другую, и цели заклинаний, которые нужно видеть. Это учитывайте сами.

  tiny-hut:
    name: {en: Tiny Hut, ru: Крошечная хижина}
    text:
      en: A dome shelters ten from creatures, spells and weather. Takes 1 minute to cast.
      ru: Купол укрывает десятерых от существ, заклинаний и непогоды. Накладывается 1 минуту.
    tags: [spell, evocation, ritual, long-casting]
    slot: 3
    range: self
    lasts: 8 hours

  tongues:
    name: {en: Tongues, ru: Языки}
    text: {en: "It understands all speech, and is understood.", ru: "Цель понимает любую речь, и её понимают."}
    tags: [spell, divination]
    slot: 3
    range: touch
    lasts: 1 hour

  vampiric-touch:
    name: {en: Vampiric Touch, ru: Прикосновение вампира}
    text:
      en: You regain half the damage, and may touch again with each action.
      ru: Вы восстанавливаете половину урона и можете касаться снова каждым действием.
    tags: [spell, necromancy]
    slot: 3
    concentration: true
    lasts: 1 minute
    range: touch
    effect: false
    attack: melee
    damage: (slot)d6 necrotic
    then: [{to: self, heal: dealt / 2}]
    anyway:
      - to: self
        triggers:
          id: vampiric-touch-attack
          name: {en: "Vampiric Touch: attack", ru: "Прикосновение вампира: атака"}
          tags: [ongoing]
          range: touch
          attack: melee
          damage: (slot)d6 necrotic
          then: [{to: self, heal: dealt / 2}]

  water-breathing:
    name: {en: Water Breathing, ru: Подводное дыхание}
    text: {en: Up to ten breathe under water., ru: До десяти существ дышат под водой.}
    tags: [spell, transmutation, ritual, needs-sight]
    slot: 3
    range: 30
    lasts: 24 hours
    targets: 10

  water-walk:
    name: {en: Water Walk, ru: Хождение по воде}
    text: {en: Up to ten walk on any liquid., ru: До десяти существ ходят по любой жидкости.}
    tags: [spell, transmutation, ritual, needs-sight]
    slot: 3
    range: 30
    lasts: 1 hour
    targets: 10

  wind-wall:
    name: {en: Wind Wall, ru: Стена ветров}
    text:
      en: Name those who stand where the wall rises. If nobody does, aim at a place on it.
      ru: Укажите тех, кто стоит там, где встаёт стена. Если таких нет, укажите любое её место.
    tags: [spell, evocation]
    slot: 3
    range: 120
    concentration: true
    lasts: 1 minute
    area: square 5
    effect: false
    save: str
    half: true
    damage: 3d8 bludgeoning
    anyway:
      - say:
          en: Draw the wall, up to 50 ft long. Arrows, gases and small fliers cannot cross it.
          ru: Нарисуйте стену длиной до 50 футов. Стрелы, газы и мелкие летуны её не пересекают.
