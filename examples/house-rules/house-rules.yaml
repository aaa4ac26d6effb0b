# yaml-language-server: $schema=../../schemas/house-rules.json
rules:
  - name: Backs to the wall
    when:
      by: {hero: true, health_at_most: 25%}
    bonus: +2

  - name: Flaming blade
    when: {tags: melee, by: flaming-blade}
    unless: {target: fireproof}
    damage: 1d6 fire

  - name: Bowled over
    when:
      tags: melee
      by: {size: [large, huge, gargantuan]}
      target: {size: [tiny, small, medium]}
    apply: prone

tables:
  lm.weapons:
    dagger: {damage: 1d6}

terrains:
  ice: {speed: 1/2}
