#!/bin/sh
# Starts the bot no sooner than RESTART_DELAY seconds after its previous start. Docker restarts a
# container at once, and Discord resets the token after 1,000 logins in a day.
set -eu
stamp="$FURBALL_DATA_DIR/last-start"
wait=$(($(stat -c %Y "$stamp" 2>/dev/null || echo 0) + ${RESTART_DELAY:-120} - $(date +%s)))
if [ "$wait" -gt 0 ]; then
    echo "Furball was started moments ago. Waiting $wait seconds." >&2
    sleep "$wait"
fi
touch "$stamp"
exec furball
