## What the command line says. What can also reach a page or a card is in the folder above.

first-table = My table
demo-table = demo
keep-open = Keep this window open while you play. Ctrl+C stops Rulebridge.
already-running = Rulebridge is already running.
running-as-it-was = It has not taken --host or --public-url. Let others in on the page's Connect tab instead.
no-browser = Rulebridge is running, but could not open a browser. Press Ctrl+C to copy this message, and open its link in one: { $link }
lines-lost = Lines of the log lost while this window was paused: { $count }
gm-page = The GM's page: { $link }
player-page = As the player “{ $user }” sees it: { $link }
ready-fights = Ready fights: { $names }. Ctrl+C stops the demo.
no-ready-fight = There is no ready fight or file “{ $name }”.
port-in-use = Port { $port } is already in use. Close what uses it, or choose another with --port.
cannot-listen = Cannot listen on { $host }:{ $port }: { $cause }. Check --host and --port.
options-go-after = put the options after “{ $command }”
no-language = RULEBRIDGE_LANGUAGE is “{ $value }”. Set it to en or ru.

## Scenarios and imports

step-fails = line { $line }: step { $step }: { $cause }
not-as-expected = { $field } is { $seen }, not { $wanted }
imported-from = Imported from { $file }
import-leaves-out = { $name }: left out: { $parts }
imported = Tokens imported for { $plugin }: { $count }
no-creature = there is no “{ $name }” in it.
output-exists = it exists; add --overwrite to replace it
output-fails = { $path }: cannot write it: { $cause }

## Forecasts

playing-fights = Playing
first-scenario-only = The file has { $count } scenarios. Only the first is played. In an export of the whole log, that is the table as it stood.
save-needs-seed = --save needs the --seed of the forecast that the fight was in, and does not go with --json.
forecast-of = Fights played: { $fights }, with seed { $seed }. Rounds in a fight, on average: { $rounds }.
side-heroes = Heroes
side-foes = Foes
side-wins = { $side }: won { $share }% ± { $margin } of the fights{ $example ->
    [0] .
   *[other] , such as fight { $fight }.
}
token-fares = { $who } drops in { $dropped }% of fights, and loses { $lost } HP{ $count ->
    [0] .
   *[other] . Spent: { $spent }.
}
token-idles = The autopilot found nothing for { $who } to do. Check its sheet, and whether it can reach a foe: the autopilot opens no doors.
forecast-interrupted = The forecast was stopped early, so its margins are wider.
so-much-of = { $what } × { $mean }
draws = Draws, with nobody left or no end in 100 rounds: { $share }%, such as fight { $fight }.
one-scene-only = Only the scene “{ $scene }” is played. These are on other scenes, and are left out: { $names }.
not-in-the-fight = These are not in the fight, and so are not counted: { $names }.
fought-with-no-map = There is no map, so everybody reaches everybody, and whatever depends on where tokens stand, such as an aura or an ally beside the target, is left out.
all-sides-fight = There are more than two sides, and each fights all the others. Leave out any bystanders.
players-are-cleverer = Real players are cleverer than the autopilot, and so is a GM.

## Keys, backups and adapters

key-only-watches = Without --user, this key can watch but not act.
no-key-to-revoke = This table has no such key. --list shows those that it has.
no-table-named = There is no table “{ $name }”.
backup-exists = { $path } already exists, and has been left as it is. Name a new file.
no-tables-in = There are no tables in { $folder }. Name their folder with --data.
backup-saved = Saved { $path }
restored = Restored { $path }.
restored-over = Restored { $path }. What was there before is kept as { $kept }
adapter-installed = Installed in { $folder }
steps-foundry = 1. Restart Foundry, open your world, and switch on Rulebridge under Manage Modules.
       If your game has no system in Foundry, make the world with the system Rulebridge, which is now installed too.
    2. Run `rulebridge`. On its Connect page, copy the connection string for Foundry.
    3. Paste it into Rulebridge's settings in Foundry.
steps-roll20 = 1. Open chrome://extensions (in Edge, edge://extensions) and switch on Developer mode. Leave it on.
    2. Press "Load unpacked" and choose that folder. (In Firefox, open about:debugging, press
       "This Firefox" and "Load Temporary Add-on", and choose manifest.json in that folder.)
    3. Run `rulebridge`. On its Connect page, copy the connection string for Roll20.
    4. Open your game, press the extension's icon, and paste the string.
release-written = Wrote { $zip } and { $manifest } in { $folder }. Upload both to { $url }

## Plugins

at-the-table = At the table “{ $name }”:
no-table-yet = There is no table yet.
make-a-table = There is no table yet. Run `rulebridge` once, to make one.
listed-on = on
listed-off = off
listed-ruleset = ruleset
listed-add-on = add-on
listed-broken = broken: { $cause }
not-installed = it is not installed; its data is kept
reads-file = { $plugin } reads { $path }
not-on = No plugin “{ $name }” is on.
unchanged = Nothing has changed.
reads-no-file = No plugin “{ $name }” reads a file.
is-off = { $plugin } is off at the table “{ $table }”.
folder-busy = Another command is using { $folder }. Try again in a moment.
no-answer = The server at { $address } does not answer: { $cause }
trust = A plugin is a program. It can do whatever you can on this computer, such as read or delete
    your files. Install one only if you trust its author.
install-it = Install it?
package-installed = Installed { $name } { $version }. Restart Rulebridge if it is running, and switch it on under Rules, or with: rulebridge plugins on { $plugins }
no-plugin-named = No plugin “{ $name }” is installed.
comes-bundled = { $plugin } comes with Rulebridge. Switch it off instead.
remove-with-pip = { $plugin } was installed with pip, so remove it with: pip uninstall { $package }
package-removed = Removed { $package }. Restart Rulebridge if it is running.
no-package-file = There is no file { $path }. Name a plugin's file or folder, or give its URL.
not-a-package = { $path } is not a package: that is a .whl, .zip or .tar.gz, or a folder.
not-a-plugin = { $name } is a Python package, but not a Rulebridge plugin.
already-with-pip = { $name } is already installed with pip. Uninstall that copy first.
what-it-needs = What { $name } needs
bad-requirement = { $name } has a bad requirement: { $line }
needs-another = { $name } needs { $need }, and this Rulebridge has { $had }.
installer-fails = { $what } could not be installed. The installer said:
    { $said }
package-hangs = { $name } { $version } hangs or crashes as it loads.
package-broken = { $name } { $version } is broken, and was not installed: { $cause }
