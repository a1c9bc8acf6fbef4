news_headlines_sections: [Politics, Business, Tech, Sports, Health, World, Local, Entertainment]
