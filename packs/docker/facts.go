// Package docker holds the facts of the docker pack that are too much for a few lines of jq.
package docker
