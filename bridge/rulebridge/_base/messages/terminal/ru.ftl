## What the command line says. What can also reach a page or a card is in the folder above.

first-table = Мой стол
demo-table = Пробный бой
keep-open = Не закрывайте это окно, пока играете. Чтобы остановить Rulebridge, нажмите Ctrl+C.
already-running = Rulebridge уже запущен.
running-as-it-was = Параметры --host и --public-url к нему не применены. Открыть доступ другим можно на его странице, на вкладке «Подключение».
no-browser = Rulebridge запущен, но открыть браузер не удалось. Нажмите Ctrl+C, чтобы скопировать это сообщение, и откройте в браузере ссылку из него: { $link }
lines-lost = Пока вывод в это окно был приостановлен, пропущено строк журнала: { $count }
gm-page = Страница ведущего: { $link }
player-page = { $user ->
    [player] Страница игрока: { $link }
   *[other] Страница игрока «{ $user }»: { $link }
}
ready-fights = Готовые бои: { $names }. Чтобы закончить, нажмите Ctrl+C.
no-ready-fight = Нет ни готового боя, ни файла «{ $name }».
port-in-use = Порт { $port } занят. Закройте программу, которая его заняла, или выберите другой через --port.
cannot-listen = Не удаётся открыть адрес { $host }:{ $port }: { $cause }. Проверьте --host и --port.
options-go-after = Параметры пишутся после «{ $command }».
no-language = В RULEBRIDGE_LANGUAGE указано «{ $value }», а нужно en или ru.

## Scenarios and imports

step-fails = строка { $line }: шаг { $step }: { $cause }
not-as-expected = { $field }: вышло { $seen }, а ожидалось { $wanted }
imported-from = Из файла { $file }
import-leaves-out = { $name }: не перенесено: { $parts }
imported = Перенесено фишек для { $plugin }: { $count }
no-creature = в нём нет существа «{ $name }».
output-exists = такой файл уже есть; чтобы заменить его, добавьте --overwrite
output-fails = { $path }: не удаётся записать: { $cause }

## Forecasts

playing-fights = Идут бои
first-scenario-only = Сценариев в файле: { $count }. Играется только первый. В выгрузке всего журнала это стол, каким он был в тот момент.
save-needs-seed = Для --save нужен --seed того прогноза, в котором был этот бой, а --json с ним не сочетается.
forecast-of = Сыграно боёв: { $fights }, зерно { $seed }. Раундов в бою в среднем: { $rounds }.
side-heroes = Герои
side-foes = Враги
side-wins = { $side }: доля побед { $share }% ± { $margin }{ $example ->
    [0] .
   *[other] , например бой { $fight }.
}
token-fares = { $who }: падает в { $dropped }% боёв, теряет хитов: { $lost }{ $count ->
    [0] .
   *[other] . Расход: { $spent }.
}
token-idles = { $who }: автопилот не нашёл, что делать. Проверьте лист и то, можно ли добраться до врага: дверей автопилот не открывает.
forecast-interrupted = Прогноз прерван, поэтому погрешности больше.
so-much-of = { $what } × { $mean }
draws = Ничьих, когда пали все или за 100 раундов никто не победил: { $share }%, например бой { $fight }.
one-scene-only = Разыгрывается только сцена «{ $scene }». Эти фишки стоят на других сценах и не учтены: { $names }.
not-in-the-fight = Эти фишки не участвуют в бою и поэтому не учтены: { $names }.
fought-with-no-map = Карты нет, поэтому каждый достаёт до каждого, а всё, что зависит от расстановки, например аура или союзник рядом с целью, не учитывается.
all-sides-fight = Сторон больше двух, и каждая бьётся со всеми остальными. Уберите тех, кто в бою не участвует.
players-are-cleverer = Живые игроки и ведущий умнее автопилота.

## Keys, backups and adapters

key-only-watches = Без --user с этим ключом можно только смотреть, но не действовать.
no-key-to-revoke = У этого стола нет такого ключа. Его ключи покажет --list.
no-table-named = Стола «{ $name }» нет.
backup-exists = Файл { $path } уже есть, и он остался как был. Укажите новое имя.
no-tables-in = В папке { $folder } столов нет. Укажите нужную папку через --data.
backup-saved = Копия сохранена: { $path }
restored = Столы восстановлены из { $path }.
restored-over = Столы восстановлены из { $path }. Прежние сохранены в { $kept }
adapter-installed = Установлено в папку { $folder }
steps-foundry = 1. Перезапустите Foundry, откройте свой мир и включите Rulebridge в управлении модулями.
       Если для вашей игры в Foundry нет системы, создайте мир на системе Rulebridge: она тоже установлена.
    2. Запустите rulebridge и на странице «Подключение» скопируйте строку подключения для Foundry.
    3. Вставьте её в настройки Rulebridge в Foundry.
steps-roll20 = 1. Откройте chrome://extensions (в Edge — edge://extensions), включите режим разработчика и не выключайте его.
    2. Нажмите «Загрузить распакованное расширение» и выберите эту папку. (В Firefox откройте about:debugging,
       нажмите «Этот Firefox», затем «Загрузить временное дополнение» и выберите в этой папке manifest.json.)
    3. Запустите rulebridge и на странице «Подключение» скопируйте строку подключения для Roll20.
    4. Откройте игру, нажмите на значок расширения и вставьте строку.
release-written = В папку { $folder } записаны { $zip } и { $manifest }. Выложите оба файла по адресу { $url }

## Plugins

at-the-table = За столом «{ $name }»:
no-table-yet = Столов пока нет.
make-a-table = Столов пока нет. Запустите rulebridge, и первый стол появится сам.
listed-on = вкл
listed-off = нет
listed-ruleset = система
listed-add-on = дополнение
listed-broken = неисправен: { $cause }
not-installed = он не установлен; его данные сохранены
reads-file = { $plugin } читает файл { $path }
not-on = Плагин «{ $name }» не включён.
unchanged = Ничего не изменилось.
reads-no-file = Среди плагинов, которые читают файл, нет «{ $name }».
is-off = За столом «{ $table }» плагин { $plugin } выключен.
folder-busy = С папкой { $folder } работает другая команда. Повторите чуть позже.
no-answer = Сервер по адресу { $address } не отвечает: { $cause }
trust = Плагин — это программа. Ей доступно всё, что доступно вам на этом компьютере: например, читать
    и удалять ваши файлы. Устанавливайте плагин, только если доверяете его автору.
install-it = Установить? Введите «да» или «нет»
package-installed = Установлено: { $name } { $version }. Если Rulebridge запущен, перезапустите его. Включить плагин можно на странице «Правила» или командой: rulebridge plugins on { $plugins }
no-plugin-named = Плагин «{ $name }» не установлен.
comes-bundled = { $plugin } входит в Rulebridge: удалить его нельзя, но можно выключить.
remove-with-pip = { $plugin } установлен через pip, поэтому удаляется так: pip uninstall { $package }
package-removed = Удалено: { $package }. Если Rulebridge запущен, перезапустите его.
no-package-file = Файла { $path } нет. Укажите файл плагина, его папку или ссылку на него.
not-a-package = { $path } — не пакет. Нужен файл .whl, .zip или .tar.gz либо папка.
not-a-plugin = { $name } — пакет Python, но не плагин для Rulebridge.
already-with-pip = { $name } уже установлен через pip. Сначала удалите ту копию.
what-it-needs = то, что нужно для { $name }
bad-requirement = У { $name } неверно записана зависимость: { $line }
needs-another = Для { $name } нужен { $need }, а в этом Rulebridge версия { $had }.
installer-fails = Не удалось установить { $what }. Установщик сообщил:
    { $said }
package-hangs = { $name } { $version } зависает или падает при загрузке.
package-broken = { $name } { $version } неисправен и не установлен: { $cause }

## The English of all that follows is in the code, or in Typer.
## Help is by `help-COMMAND`, and by `help-COMMAND--PARAMETER` or else `help--PARAMETER`.

usage = Запуск: { $command }
usage-command = КОМАНДА
usage-options = ПАРАМЕТРЫ
usage-value = ЗНАЧЕНИЕ
usage-arguments-title = Аргументы
usage-options-title = Параметры
usage-commands-title = Команды
usage-default = По умолчанию: { $value }.
usage-hint = Справка: { $command } --help
usage-no-command = Команды «{ $name }» нет.
usage-no-option = Параметра { $name } нет.
usage-value-count = У параметра { $name } не хватает значения или оно лишнее.
usage-missing = Не указано: { $name }.
usage-bad-value = Неподходящее значение для { $name }.
usage-extra = В команде есть лишние слова. Имя или путь с пробелами возьмите в кавычки.
usage-aborted = Отменено.

argument-table = СТОЛ
argument-file = ФАЙЛ
argument-files = ФАЙЛЫ
argument-name = ИМЯ
argument-adapter = ПЛОЩАДКА
argument-folder = ПАПКА
argument-ids = ПЛАГИНЫ
argument-plugin = ПЛАГИН
argument-plugin-id = ПЛАГИН
argument-source = ИСТОЧНИК

help = Считает бой за ведущего в небольших играх и по домашним правилам. Без команды запускает сервер и открывает страницу ведущего.
help--help = Показать эту справку.
help--language = Язык сообщений и карточек: ru или en. По умолчанию — из RULEBRIDGE_LANGUAGE, иначе язык системы.
help--data = Папка, в которой хранятся столы. По умолчанию — в вашей папке пользователя.
help--port = Порт, число от 0 до 65535; 0 — любой свободный.
help--host = Адрес сервера; с 0.0.0.0 к нему можно подключиться с других компьютеров.
help--public-url = Адрес, который даёт серверу туннель или обратный прокси.
help--browser = Открывать ли страницу в браузере. Её адрес печатается в любом случае.
help--dev = Загрузить плагин из этой папки, не устанавливая его.
help--show-version = Показать версию.
help--table = Стол. По умолчанию — тот, за которым играли последним.
help--ids = Имена из списка, который выводит «rulebridge plugins».
help-demo = Попробовать готовый бой в браузере. Ничего не сохраняется.
help-demo--name = Готовый бой или файл сценария.
help-demo--port = Порт, число от 0 до 65535. По умолчанию — любой свободный.
help-serve = Запустить сервер, не открывая страницу.
help-serve--log-json = Вести журнал строками JSON, на английском.
help-serve--verbose = Записывать в журнал каждый результат.
help-forecast = Много раз сыграть бой из файла автопилотом и рассказать, чем он кончается. Шаги файла не играются. Код выхода 1 — сбой плагина, 2 — ошибка в файле.
help-forecast--file = Файл сценария или название готового боя.
help-forecast--fights = Сколько раз сыграть.
help-forecast--seed = Зерно: целое число, с которым кости всякий раз выпадают одинаково.
help-forecast--jobs = Сколько процессов запустить. Обычно по одному на ядро.
help-forecast--as-json = Напечатать один объект JSON.
help-forecast--save = Напечатать как сценарий один бой с этим номером при зерне --seed.
help-run = Сыграть сценарии и напечатать их карточки. Код выхода 1 — не сбылось ожидание, 2 — ошибка в файле.
help-run--files = Файлы сценариев, YAML или JSON.
help-run--as-json = Печатать каждый шаг строкой JSON.
help-run--seed = Целое число, с которым кости всякий раз выпадают одинаково.
help-key = Выдать новый ключ к столу. Он показывается только один раз.
help-key--table = Стол. Если такого нет, он будет создан.
help-key--role = Чей это ключ: ведущего (gm) или игрока (player).
help-key--user = Имя игрока. Он действует фишками, у которых указан.
help-key--list = Перечислить ключи стола, не выдавая новый.
help-key--revoke = Отозвать ключ. Укажите его целиком или его номер из списка.
help-install = Установить модуль для Foundry или расширение для Roll20.
help-install--adapter = Где вы играете: foundry или roll20.
help-install--folder = Папка данных Foundry или папка, куда положить расширение для Roll20.
help-install--release = Ничего не устанавливать, а записать архив и манифест, чтобы выложить их по этому адресу.
help-backup = Скопировать все столы в один файл. Сервер можно не останавливать.
help-backup--file = Новый файл или папка для него.
help-restore = Вернуть столы из резервной копии. Сначала остановите сервер.
help-restore--file = Файл, который записала команда backup.
help-import = Сделать из файла с существами сценарий, по фишке на каждое. О том, что перенести не удалось, будет сказано.
help-import--file = Существа: экспорт, блок характеристик текстом или таблица.
help-import--ruleset = Правила, для которых составлена таблица. Если не заданы, берутся те, что знают больше её столбцов.
help-import--skip-bad = Продолжить без существ, которых не удалось прочитать.
help-import--only = Взять только это существо. Повторите для каждого нужного.
help-import--output = Записать в этот файл, а не на экран.
help-import--overwrite = Заменить файл, если он уже есть.
help-plugins = Перечислить плагины, в том числе неисправные. Команды включают, выключают, ставят и удаляют их.
help-plugins--as-json = Напечатать список одной строкой JSON.
help-plugins-on = Включить плагины. Новая система правил встаёт на место прежней.
help-plugins-off = Выключить плагины и снять их эффекты. Кнопка «Отменить» вернёт и то и другое.
help-plugins-file = Показать, из какого файла плагин читает правила стола. Если файла нет, он создаётся с нынешним текстом.
help-plugins-file--plugin-id = Плагин, правила которого задаются текстом.
help-plugins-install = Установить плагин или его новую версию. При обновлении Rulebridge он сохранится.
help-plugins-install--source = Файл .zip, .whl или .tar.gz, папка или ссылка.
help-plugins-install--yes = Не спрашивать подтверждения.
help-plugins-remove = Удалить плагин, поставленный командой install. Его данные в столах сохранятся.
help-plugins-remove--plugin-id = Имя плагина или его пакета.
help-new-plugin = Для авторов: создать заготовку плагина с одним правилом, сообщениями и тестами.
help-check = Для авторов: поискать ошибки плагина в случайных боях.

## The server's log, by the English of each event, level, field and known value

log-listening = Сервер запущен
log-stopping = Сервер останавливается
log-a-connection-was-not-accepted = Подключение не принято
log-opened-to-others = Доступ открыт
log-closed-to-others = Доступ закрыт
log-connected = Новое подключение
log-left = Подключение закрыто
log-result = Результат
log-wrong-key = Неверный ключ
log-reloaded = Плагины перезагружены
log-it-does-not-load = Плагин не загружается
log-a-plugin-is-broken = Плагин неисправен
log-a-plugin-failed = Сбой в плагине
log-plugins-are-not-installed = Плагины не установлены
log-the-database-failed = Сбой в базе данных
log-rulebridge-failed = Сбой в Rulebridge
log-where-it-failed = Место сбоя
log-results-wait-for-the-disk = Результаты ждут записи на диск
log-a-file-was-read = Файл прочитан
log-a-file-was-refused = Файл не принят
log-files-are-read-only-as-a-gm-connects = Файлы читаются только при подключении ведущего
log-level-warning = Внимание!
log-level-error = Ошибка!
log-field-address = адрес
log-field-at = место
log-field-cause = причина
log-field-client = откуда
log-field-data = папка
log-field-do = действие
log-field-folder = папка
log-field-place = место
log-field-plugin = плагин
log-field-plugins = плагины
log-field-role = роль
log-field-seq = номер
log-field-table = стол
log-field-user = игрок
log-role-gm = ведущий
log-role-player = игрок
log-client-console = страница Rulebridge
