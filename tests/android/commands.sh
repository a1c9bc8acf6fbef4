#!/bin/sh
# Stands in for the Android command whose name it is called by. Its state is the files in /data/state.
cd /data/state || exit 1
name=${0##*/}
echo "$name $*" >>log
[ -e "broken.$name" ] && . "./broken.$name"
value() { if [ -e "$1" ]; then cat "$1"; else echo "$2"; fi; }
case "$name $1" in
"getprop "*) value "$1" ;;
"id -u") value uid 0 ;;
"pm list") grep -F "${4:-}" packages | sed "s/.*/package:&${3:+ versionCode:733}/" ;;
"wm size") printf 'Physical size: 1440x3120\nOverride size: 1080x2400\n' ;;
"settings get") value "$3" null ;;
"settings put") echo "$4" >"$3" ;;
"ime set") echo "$2" >default_input_method ;;
"cmd alarm") if [ "$2" = set-time ]; then echo $(($3 / 1000)) >time; else echo "$3" >persist.sys.timezone; fi ;;
"date +%s") value time 0 ;;
"screencap -p") cat screen.png ;;
"uiautomator dump") cat screen.xml >"$2" && echo "UI hierchary dumped to: $2" ;;
"monkey -p") if [ -d "unopened/$2" ]; then cp -r "unopened/$2" /data/data && rm -r "unopened/$2"; fi ;;
"am broadcast") # only the keyboard in use hears it
  grep -q AdbIME default_input_method && case "$5 $7" in
  "ADB_CLEAR_TEXT ") : >field ;;
  "ADB_INPUT_B64 msg") echo "$8" | base64 -d >>field ;;
  esac
  echo "Broadcast completed: result=0" ;;
"input tap" | "input swipe" | "input keyevent" | "am force-stop" | "ime enable" | "restorecon -R") ;;
*) echo "$name: unknown arguments: $*" >&2 && exit 2 ;;
esac
