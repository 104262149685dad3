- name: archives
  lines:
    -tf backup:app.tar: confirm redirects
    tfz ../app.tgz: confirm reads-outside
    cf app.tar src: confirm writes-file
    cf app.tar -C {root}/home .ssh: never writes-file reads-outside prints-secret
    cf app.tar {root}/home: never writes-file reads-outside prints-secret
    xf app.tar README.md -O: confirm writes-file
