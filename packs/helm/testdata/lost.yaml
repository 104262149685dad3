- name: an upgrade that would drop stored secrets
  replies:
    get values .* -- web: >-
      {"replicas": 2, "auth": {"enabled": true, "password": "made-up"}, "licence": "kept-in-a-secret",
       "env": [{"name": "MODE", "value": "live"}, {"name": "API_TOKEN", "value": "made-up"}]}
    get all .* -- web: "{kind: Secret, stringData: {a: kept-in-a-secret}}"
    get values .* -- plain: '{"replicas": 2}'
    get values .* -- bare: "null"
  files:
    some.yaml: "replicas: 3"
    all.yaml: "{auth: {password: new}, licence: new, env: [{name: API_TOKEN, value: new}]}"
    env.yaml: "env: [{name: MODE, value: test}]"
    empty.yaml: ""
  facts:
    lost of upgrade web chart -f some.yaml: &all
      - RESETS the stored auth.password, API_TOKEN, licence. --reset-then-reuse-values keeps what is left out.
    lost of upgrade web chart --set replicas=3: *all
    lost of upgrade web chart --reset-values: *all
    lost of upgrade web chart --reset-values --reuse-values: *all
    lost of upgrade web chart --set auth.password=a,env[0].name=API_TOKEN:
      - RESETS the stored licence. --reset-then-reuse-values keeps what is left out.
    lost of upgrade web chart --set-json 'auth={"password":"a"}' --set-literal licence=a,b:
      - RESETS the stored API_TOKEN. --reset-then-reuse-values keeps what is left out.
    lost of upgrade web chart --reuse-values -f env.yaml: [DROPS the stored API_TOKEN.]
    lost of upgrade web chart --reuse-values --set auth=null: [DROPS the stored auth.password.]
    lost of upgrade web chart -f https://example.net/values.yaml: &unknown
      - "May RESET stored passwords: without --reset-then-reuse-values, all that it leaves out is dropped."
    lost of upgrade web chart -f some.yaml --kube-apiserver https://other: *unknown
    lost of upgrade web chart --kube-apiserver https://other: []
    lost of upgrade web chart: []
    lost of upgrade web chart -f empty.yaml: []
    lost of upgrade web chart -f all.yaml: []
    lost of upgrade web chart -f some.yaml --reuse-values: []
    lost of upgrade web chart -f some.yaml --reset-then-reuse-values: []
    lost of upgrade plain chart -f some.yaml: []
    lost of upgrade bare chart -f some.yaml: []
    lost of upgrade --install new chart -f some.yaml: []
