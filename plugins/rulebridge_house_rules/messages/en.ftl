plugin-name = House rules
plugin-description = Your own modifiers, damage, conditions, table rows and terrains, written as YAML, with no code.
option-text = Rules
option-text-help = For example: rules: [{"{"}name: Down and out, when: {"{"}target: prone{"}"}, bonus: 2{"}"}]. To keep them in a file instead, run “rulebridge plugins file house-rules”.

bad-speed = “{ $value }” is not a share of speed. Write one from 1/100 to 1, such as 1/2 or 50%.
does-nothing = The rule “{ $name }” does nothing. Give it a bonus, defence, advantage, disadvantage, suppress, damage or apply.
outcome-comes-later = “{ $field }” counts before the dice are rolled, so it cannot depend on the outcome. Make two rules of this one.
no-damage-here = Only a rule for an attack or for damage can add damage. Change its “roll”.
not-for-damage = A rule for damage can only have “damage” and “suppress”, not “{ $field }”.
same-name = Another rule is already called “{ $name }”.
name-a-file = This is the name of a file, not rules. In a scenario, write {"{"}file: { $name }{"}"}.
no-table = None of the plugins that are on has a table “{ $name }”. Tables: { $names }.
no-row = This table has no row “{ $name }”. Rows: { $names }.
no-terrain = There is no terrain “{ $name }”. Terrains: { $names }.
strange-name = The house rule “{ $rule }” has “{ $name }”, which may be a slip. Did you mean: { $names }?
