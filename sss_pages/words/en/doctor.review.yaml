review: "“{step}” waits for the master to rule on petitions, until {deadline}."
