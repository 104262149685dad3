apiVersion: v2
name: cligate
description: Gives a team's AI agents kubectl and helm over MCP, with logins, roles and approvals
type: application
version: 0.1.0
kubeVersion: ">=1.30.0-0"
