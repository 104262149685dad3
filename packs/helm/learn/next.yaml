- when: |
    ("", "*/", "charts/*/") + "Chart.yaml" | files | rtrimstr("Chart.yaml") as $chart
    | select(any(read | fromyaml? | objects | .dependencies[]?.name; [$chart + "charts/" + . + "*" | files | exists] == []))
    | "./" + ($chart | ltrimstr($dir + "/"))
  run: dependency build {}
  why: The chart in {} has subcharts that are not fetched.

- when: '("", "*/", "charts/*/") + "Chart.yaml" | files | exists | ltrimstr($dir + "/") | "./" + rtrimstr("Chart.yaml")'
  run: lint {}
  why: There is a chart in {}. Check it for faults.

- when: 'first(("", "*/", "charts/*/") + "Chart.yaml" | files | exists) | ltrimstr($dir + "/") | "./" + rtrimstr("Chart.yaml")'
  run: template {}
  why: See what the chart in {} renders.

- when: 'fact("target") | select(startswith("context=")) | ltrimstr("context=")'
  run: list -A
  why: See what is installed in the context {}.

- run: repo list
  why: See where charts can come from.
