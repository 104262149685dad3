// Package aws holds the facts of the aws pack that are too much for a few lines of jq.
package aws
