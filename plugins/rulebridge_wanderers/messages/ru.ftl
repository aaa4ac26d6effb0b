plugin-name = Скитальцы
plugin-description = Первым ходит меньший бросок, пробитие против скрытой брони, постоянный урон и пять способностей оружия. С картой или без неё.

## Вопрос при первом включении

reading-as-written = По букве правил сумма d100 + d10 должна оказаться ниже брони, и тогда высокую броню пробить легче: броня 20 пробивается в 13,5% случаев, а броня 60 — в 53,5%. При этом рост брони в игре считается благом.
reading-question = Как читают это правило за вашим столом? Пока вы не выбрали, оно действует буквально.
reading-under-sum = Меньше брони, как написано
reading-over-sum = Больше брони
reading-under-percentile = Меньше, как один d100
reading-over-percentile = Больше, как один d100

## Названия на карточках

rule-parry = Парирование
rule-shield = Щит
rule-brace = Не подходи
rule-bleed = Кровотечение
rule-cleave = Головотяп
rule-crush = Крушитель брони
rule-flourish = Красочное описание
dice-initiative = Инициатива
dice-test = Проверка
dice-pierce = Пробитие
dice-damage = Урон
dice-flourish = Красочное описание
dice-cleave = Головотяп
dice-recoil = Урон по себе
dice-heal = Лечение
dice-crush = Крушитель брони
pierce-percentile = Пробитие, десятки и единицы
gm-bonus = Бонус ведущего
gm-bonus-taken-off = за вычетом бонуса ведущего
crushed-armour = Смятая броня
open-wounds = Вскрытие вен
condition-braced = Копьё выставлено
condition-parrying = Парирование
condition-shielded = Щит поднят
condition-spent = Без сил
condition-trauma = Травма
condition-dead = Смерть
condition-down = Вне боя
condition-crushed = Смятая броня
counter-armour = Броня
counter-bleed = Кровотечение
counter-rerolls = Перебросы

## Что происходит

unusually-low = Это число редко бывает меньше { $lowest }. Нет ли тут опечатки?
unusually-high = Это число редко бывает больше { $highest }. Нет ли тут опечатки?
group-may-be-a-slip = В группе «{ $group }» больше никого нет. Может быть: { $names }?
hits-lost = { $who }: здоровье −{ $hits }, осталось { $left }
hits-gained = { $who }: здоровье +{ $hits }, теперь { $left }
ambushed = { $who } попадает в засаду и до конца боя ходит после остальных.
stunt-fails = Трюк не удался: { $who } не бьёт и в этот ход больше ничего не делает.
no-rerolls = { $who }: перебросов нет, бросок остаётся в силе.
cooling-down = «{ $ability }» на откате до раунда { $round }.
runs-onto-brace = { $who } напарывается на копьё, которое держит { $target }.
falls-before-blow = { $who } падает, не успев ударить.
armour-crushed = { $who }: броня −{ $rolled } до конца боя
armour-left = { $who }: броня { $before } → { $after }
acts-again = { $who } получает ещё одно небоевое действие.
still-bleeding = { $who } всё ещё истекает кровью: { $hits }. Если ведущий не снимет кровотечение, оно продолжится в следующем бою.
takes-trauma = { $who } выбывает из боя. Травма остаётся, пока её не снимет ведущий.
question-cleave-reward = «Головотяп» добил цель. Что за это получает { $who }?
choice-heal = Вернуть d3 здоровья
choice-act = Ещё одно небоевое действие

## Отказы

is-down = { $who } вне боя.
not-its-turn = { $who } сейчас не ходит.
non-combat-used = { $who }: небоевое действие этого хода уже потрачено.
non-combat-too-late = { $who }: боевое действие уже потрачено, а небоевое идёт перед ним.
combat-used = { $who }: боевое действие этого хода уже потрачено. Один удар, одним оружием.
one-weapon = Один удар наносят одним оружием.
is-spent = { $who } без сил после «Головотяпа»: в этом раунде боевого действия нет.
is-spent-and-waits = { $who } без сил после «Головотяпа», пока не пройдёт ход в бою или ведущий не снимет «Без сил».
heroes-only = Способности оружия доступны только героям.
brace-needs = Для «Не подходи» нужно древковое оружие.
parry-needs = Для парирования нужен клинок.
cleave-needs = Для «Головотяпа» нужен топор.
crush-needs = Для «Крушителя брони» нужно тяжёлое оружие.
parry-with-shield = Со щитом не парируют.
cleave-once-a-fight = «Головотяп» в этом бою уже потрачен.
crushed-already = { $who }: броня уже смята.
no-shield = { $who } без щита: в поле «Щит» стоит 0.
shield-once-a-round = В этом раунде щит уже поднимали.
no-damage = { $who }: у оружия ({ $weapon }) не указан урон. Заполните поле «Урон».
no-damage-for-other = { $who }: у этого оружия ({ $weapon }) не указан урон. Заполните поля «Оружие» и «Урон» или попросите ведущего задать урон в самой атаке.

## Действия

action-attack = Атака
action-attack-help = Боевое действие: бросок на пробитие, затем урон оружия.
action-brace = Не подходи
action-brace-help = Небоевое, с древковым оружием. Первый враг, напавший вблизи, сначала сам получит урон.
action-parry = Парирование
action-parry-help = Небоевое, с клинком и без щита. Урон от ближайшего пробития делится пополам.
action-raise-shield = Поднять щит
action-raise-shield-help = Небоевое. Щит уменьшает каждый полученный урон, пока снова не придёт ваш ход.
action-act = Небоевое действие
action-act-help = Всё, чем не пытаются навредить: поискать, поговорить, перевязать рану.
action-grant-reroll = Выдать переброс
action-grant-reroll-help = Один череп-переброс в награду за описание.
param-ability = Способность
param-reroll = Перебросить промах
param-reroll-help = Переброс тратится, только если броня не пробита.
param-ranged = Издали
param-ranged-help = Для игры без карты. Такой атаке не страшно выставленное копьё.
param-weapon = Оружие
param-weapon-help = На этот удар, вместо записанного в листе.
param-damage = Урон
param-damage-help = На этот удар, вместо урона оружия.
param-bonus = Бонус на пробитие
param-bonus-help = Положительное число всегда помогает атакующему.
param-flourish = Красочное описание
param-flourish-help = Ещё один кубик урона в награду за описание.
param-test = Проверка
param-test-help = Характеристика, против которой бросают d100.
param-test_bonus = Бонус к проверке
param-what = Что делает

## Параметры

stat-armour = Броня
stat-armour-help = Броню врага видит только ведущий.
stat-armour-ruling = У героев в игре броня 20, а для врагов числа нет.
stat-weapon = Оружие
stat-damage = Урон
stat-damage-help = Стандартный урон оружия. Можно не указывать только для кинжала, кулаков и импровизированного оружия.
stat-shield = Щит
stat-shield-help = Сколько он снимает с удара; 0 — щита нет.
stat-group = Группа
stat-group-help = У фишек одной группы общий бросок инициативы.
stat-strength = Сила
stat-perception = Восприятие
stat-endurance = Выносливость
stat-charisma = Харизма
stat-intelligence = Интеллект
stat-agility = Ловкость
stat-luck = Удача
figure-armour = Броня
figure-pierced = Шанс, что броню пробьют
percent = { $value }%
figure-damage = Урон
cost-action = Боевое действие
cost-minor = Небоевое действие
choice-polearm = Древковое
choice-dagger = Кинжал
choice-blade = Клинок
choice-axe = Топор
choice-heavy = Тяжёлое оружие
choice-improvised = Импровизированное оружие
choice-fists = Кулаки

## Настройки

option-pierce = Для пробития нужно
option-pierce-help = По букве правил нужно выбросить меньше брони, и тогда высокую броню пробить легче.
choice-under = Меньше брони, как написано
choice-over = Больше брони
option-dice = Кубики d100 и d10
choice-sum = Складываются
choice-percentile = Десятки и единицы одного d100
option-finale = Финал
option-finale-help = Герой без здоровья погибает, а не получает травму.
option-ties = При равной инициативе
option-ties-ruling = В игре не сказано, кто ходит первым при равенстве.
choice-heroes-first = Сначала герои
choice-enemies-first = Сначала враги
choice-as-listed = По списку фишек
option-move_is_action = Перемещение тратит небоевое действие
option-move_is_action-ruling = Правил перемещения в игре нет, поэтому по умолчанию в свой ход оно бесплатно.
option-enemy_armour = Броня врага, если её нет в листе
option-enemy_armour-ruling = Для врагов игра числа не даёт, поэтому по умолчанию она как у героя.
option-default_score = Характеристика, которой нет в листе
option-default_score-ruling = Начальных характеристик игра не даёт.
option-equal_passes_test = Бросок, равный характеристике, — успех
option-equal_passes_test-ruling = Проверки в игре упомянуты, но не описаны.
option-fists_damage = Урон кулаков
option-fists_damage-ruling = Таблица урона утеряна.
option-flourish_die = Число граней у кубика за описание
option-flourish_die-ruling = Игра даёт лишний кубик, но не говорит какой.
option-cooldown_rounds = Сколько раундов длится откат
option-cooldown_rounds-help = При 1 способность из первого раунда снова доступна в третьем.
option-cooldown_rounds-ruling = Откат способностей и щита в игре описан по-разному, поэтому у щита он считается короче.
option-brace_melee_only = «Не подходи» действует только вблизи
option-brace_melee_only-ruling = Правил стрельбы в игре нет.
option-shield_stops_bleed = Щит уменьшает урон от кровотечения
option-shield_stops_bleed-ruling = В игре не сказано, защищает ли щит от кровотечения.
option-parry_rounds_up = Парированный урон округляется вверх
option-parry_rounds_up-ruling = В игре не сказано, как округлять половину.
option-cleave_spent_on_miss = «Головотяп» тратится и при промахе
option-cleave_spent_on_miss-ruling = Его заявляют вместе с уроном, поэтому по умолчанию промах его не тратит.
option-crush_needs_pierce = «Крушителю брони» нужно пробитие
option-crush_needs_pierce-ruling = Он заменяет урон, а урона без пробития нет.
