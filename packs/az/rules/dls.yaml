# Its library makes this folder as it loads.
- commands: [dls **]
  writable: [~/.config/azure-datalake-store/]
