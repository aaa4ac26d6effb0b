plugin-name = Домашние правила для пятой редакции
plugin-description = Захват против фиксированной Сл, освобождение, окружение, обезоруживание, пометка, прорыв и кувырок.

## Options

option-grapple = Захват против фиксированной Сл
option-grapple-help = Цель не бросает кость.
option-escape = Освобождение за одну атаку
option-escape-help = Против пассивной Атлетики того, кто держит; Мультиатака даёт несколько попыток.
option-flanking = Окружение
option-flanking-help = Преимущество для стоящих с двух сторон; за одним из них цель может следить.
option-disarm = Обезоруживание
option-disarm-help = Атака, выбивающая предмет из рук.
option-mark = Пометка
option-mark-help = Вторая реакция для одного врага и ни одной для остальных.
option-overrun = Прорыв и кувырок
option-overrun-help = Проверка, чтобы пройти через клетку врага.
option-escape_margin = Провал на столько и больше запрещает новые попытки вырваться
option-escape_margin-ruling = Источник говорит об исключительном провале, но числа не называет.
option-watch_lasts = Выбранный противник остаётся без преимущества, пока не выбран другой
option-watch_lasts-ruling = Источник разрешает выбирать заново каждый ход, но не говорит, что прежний выбор пропадает.
option-disarm_any_grapple = Любой захват даёт преимущество при обезоруживании
option-disarm_any_grapple-ruling = Источник требует Захвата по возможности, а страницы с этим правилом у нас нет.
option-mark_ends = Пометка исчезает в конце следующего хода
option-mark_ends-ruling = В источнике срок указан только для запрета других реакций.
option-overrun_contest = Прорыв и кувырок — состязание
option-overrun_contest-ruling = Источник не называет Сл, поэтому она равна 10 + тот же навык противника.
option-overrun_spares_turn = После успешного прорыва противник не бьёт вдогонку до конца хода
option-overrun_spares_turn-ruling = В источнике не сказано, как долго защищает успех.
option-overrun_one_action = Одного действия хватает на все прорывы за ход
option-overrun_one_action-ruling = В примере источника герой проходит двоих, а о втором действии речи нет.

## Rules, stats and conditions

rule-grapple = Захват
rule-escape = Освобождение из захвата
rule-flanking = Окружение
rule-disarm = Обезоруживание
rule-mark = Пометка
rule-overrun = Прорыв и кувырок
stat-two_handed = Держит оружие двумя руками
stat-free_hand = Есть свободная рука
stat-free_hand-help = Выключите, если в другой руке щит или второе оружие.
condition-marked = Пометка
condition-disarmed = Без оружия
condition-marking = Следит за помеченной целью
condition-watching = Следит за флангом
condition-held-fast = Не вырваться

## Actions and their parameters

action-grapple-help = Атлетика против фиксированной Сл; заменяет одну атаку.
action-escape-help = Атлетика или Акробатика против того, кто держит; заменяет одну атаку.
action-watch = Следить за флангом
action-watch-help = В самом начале хода: этот враг ничего не получает от окружения.
action-disarm = Обезоружить
action-disarm-help = Заменяет одну атаку. Урона не наносит.
action-pick-up = Подобрать
action-pick-up-help = Вернуть выбитый предмет или, выбрав цель, забрать её предмет.
action-mark = Пометка
action-mark-help = Лишняя атака по возможности по этому врагу, с преимуществом; на других реакций нет.
action-overrun = Прорыв
action-overrun-help = Атлетика: пробиться через клетку врага.
action-tumble = Кувырок
action-tumble-help = Акробатика: проскользнуть через клетку врага.
param-flanking = Окружение
param-flanking-help = Для случаев, когда по карте этого не видно.
param-item = Предмет
param-item-help = Что выбить. Если не указано — первое оружие цели.
param-take = Подхватить
param-take-help = Нужна свободная рука.
choice-attack = Атака по возможности
choice-grapple = Захват
question-punish = { $target } протискивается мимо. { $who } бьёт или хватает?

## Cards

base-dc = Основа Сл
resists-with-advantage = У цели было бы преимущество
resists-with-disadvantage = У цели была бы помеха
watched = цель следит за этим противником
watches = { $who } следит за флангом, и { $target } ничего не получает от окружения
marks = { $who } ставит пометку ({ $target }): вторая реакция на этого врага, на других — ни одной
second-reaction = Вторая реакция по пометке
best-save = Спасбросок Силы или Ловкости
holding-the-target = Цель в захвате
grappling-weapon = Захватывающее оружие
larger = Цель меньше
smaller = Цель крупнее
held-in-two-hands = Хват двумя руками
an-item = предмет
item-falls = { $target } роняет себе под ноги: { $item }
item-knocked = { $who } отбрасывает в соседнюю клетку: { $item }
item-taken = { $who } подхватывает: { $item }
picks-up = { $who } подбирает: { $item }
not-the-first = Не первая попытка за ход
held-back = { $who } не проходит: { $foe } не пускает
too-slow = { $who } не успевает пройти ({ $foe }): не хватает перемещения
grabs-at = Попытка захвата: { $who }, цель — { $target }
cannot-punish = { $who } не может ответить

## Refusals and errors

is-off = Настройка «{ $option }» за этим столом выключена. Её может включить ведущий.
not-oneself = { $who }: целью должно быть другое существо.
not-grappled = { $who } не в захвате.
no-more-tries = { $who } больше не может вырываться до своего следующего хода.
too-late-to-watch = { $who } выбирает, за кем следить, один раз и только в самом начале своего хода.
too-surprised-to-watch = { $who } не успевает ни за кем следить: нападение было внезапным.
not-flanking = { $who } не заходит во фланг этой цели: { $target }.
busy-with-the-mark = { $who } следит за помеченной целью и на других не реагирует.
weapon-is-lost = { $who }: оружие выбито ({ $weapon }). Подберите его или выберите другое.
natural-weapon = { $target } не держит это в руках ({ $weapon }), так что выбить нечего.
no-free-hand = { $who }: нет свободной руки.
knock-or-take = Предмет можно либо отбросить, либо подхватить.
knock-next-to = Отбросить предмет можно только в клетку рядом с целью ({ $target }).
item-out-of-reach = { $who } слишком далеко, чтобы подхватить предмет.
nothing-dropped = { $who }: подбирать нечего.
item-is-held = Предмет держит { $who }.
step-onto = { $who }: сначала нужно встать туда, где лежит предмет.
not-through = Путь не идёт через клетку, где стоит { $foe }.
wall-ahead = На пути стена.
already-passed = { $who } уже позади, и { $foe } не может ударить вдогонку.
