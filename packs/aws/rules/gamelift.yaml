- commands: [gamelift get-game-session-log]
  effect: writes-file
- commands: [gamelift upload-build]
  effect: sends-file
  paths: [--build-root tree]
  matches: [gamelift upload-build --build-root build]
