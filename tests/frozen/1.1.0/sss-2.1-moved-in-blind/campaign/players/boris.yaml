format: 1
campaign: slash-sell-sail-2-1-549611
id: "boris"
name: "Борис"
age: age19ht4mdf59vxz0ua0axpftqx9m9vfxn53jfa83z0d9v73uypsrgrst77jjf
sign: 20zIZRr9m462hiEmn6IBe4ArpvC7trahBxRjhvE9EL4=
signature: LeZ2OloGc0FuqIiN118cds/QHlmHJrFstYLHu2ddSh8BRn5VNVBg2XyXDAcqXQ6EXuXJjvcYhDhLM7VuabS5Dg==
