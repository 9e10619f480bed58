#!/bin/sh
# Runs the command as the shop's user, with the service's variables. One that is set already wins.
exec /usr/sbin/runuser -u jarmok -- \
  node --env-file=/etc/jarmok.env /opt/jarmok/node_modules/.bin/jarmok "$@"
