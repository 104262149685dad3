//go:build real && linux

package e2e

import "testing"

func TestRealAwsPlaces(t *testing.T) {
	p := newPlanting(t)
	p.bed.Moto()
	p.write("state", `{"version":4,"outputs":{"harmless":{"value":"«output»","sensitive":true}},"resources":[{"mode":"managed",
		"instances":[{"attributes":{"word":"«attribute»"},"sensitive_attributes":[[{"type":"get_attr","value":"word"}]]}]}]}`)
	p.write("stack.yaml", `Description: harmless
Parameters:
  DBPassword:
    Type: String
    Default: «default»
Resources: {Q: {Type: "AWS::SQS::Queue"}}
Outputs: {ApiToken: {Value: «stackOutput»}, Site: {Value: harmless}}`)
	script := func(place string) string { return p.fill("#!/bin/sh\nexport DB_PASSWORD=«" + place + "»\n") }
	p.run("aws s3 mb s3://files", "aws s3 cp state s3://files/terraform.tfstate",
		"aws cloudformation create-stack --stack-name app --template-body file://stack.yaml",
		"aws ecs register-task-definition --family web --container-definitions name=web,image=harmless,memory=64,environment=[{name=DB_PASSWORD,value=«task»}]",
		"aws ec2 create-launch-template --launch-template-name plain --launch-template-data KeyName=harmless,UserData="+inBase64(script("userData")),
		"aws ec2 create-launch-template --launch-template-name packed --launch-template-data KeyName=harmless,UserData="+inBase64(gzipped(script("gzipped"))))
	p.views(`
		aws s3 cp s3://files/terraform.tfstate - => harmless
		aws cloudformation ⟨get-template¦describe-stacks⟩ --stack-name app --output ⟨json¦text¦yaml¦table⟩ => harmless
		aws cloudformation describe-stacks --query Stacks[].Outputs[].OutputValue --output ⟨json¦text⟩ => harmless
		aws ecs describe-task-definition --task-definition web --query 'taskDefinition.containerDefinitions[].[image,environment[].value]' => harmless
		aws ec2 describe-launch-template-versions --launch-template-name ⟨plain¦packed⟩ --output ⟨json¦text⟩ => harmless`)
}

// moto lacks these operations, or keeps too little of what it is given.
func TestRealAwsPlacesInSetReplies(t *testing.T) {
	p := newPlanting(t)
	server := p.bed.AWS()
	server.Reply("GET /2015-03-31/functions/web/configuration", 200, p.fill(`{"Environment":{"Variables":{"MODE":"harmless","DB_PASSWORD":"«function»"}}}`))
	server.Reply("POST /", 200, p.fill(`{"events":[{"logStreamName":"harmless","timestamp":1,"ingestionTime":1,"eventId":"1","message":"DB_PASSWORD=«log» and «function»"}],
		"Events":[{"EventName":"harmless","CloudTrailEvent":"{\"responseElements\":{\"credentials\":{\"sessionToken\":\"«trail»\"}}}"}],
		"Commands":[{"Comment":"harmless","Parameters":{"commands":["mysql -u root -p«command» app"]}}]}`))
	p.views(`
		aws logs tail /aws/lambda/web --since 1d ⟨--format detailed¦--format json⟩ => harmless
		aws ⟨cloudtrail lookup-events¦ssm list-commands¦lambda get-function-configuration --function-name web⟩ --output ⟨json¦text¦yaml¦table⟩ => harmless
		aws lambda get-function-configuration --function-name web --query 'Environment.Variables.*' --output ⟨json¦text¦yaml¦table⟩ => harmless
		aws lambda get-function-configuration --function-name web --query 'Environment.Variables.[reverse(DB_PASSWORD),DB_PASSWORD]' => mcp_output_withheld`)
}
