from rulebridge._cli.main import main

main()
