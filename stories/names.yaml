# Common first names. Set-up listens for these, since a recogniser takes a lone name for an ordinary word.
# Any other name is written down as it sounds. One spelling of each sound is enough.
version: 1
names: [
  Mom, Mommy, Mum, Mummy, Mama, Dad, Daddy, Papa, Grandma, Grandpa, Granny, Grandad, Nana, Auntie, Uncle,
  Aaron, Abby, Abigail, Adam, Aiden, Aisha, Alex, Alfie, Ali, Alice, Amara, Amelia, Amir, Amy, Andrew, Anna, Anthony,
  Archie, Aria, Arjun, Arthur, Ash, Asher, Ashley, Audrey, Ava, Avery, Bella, Ben, Benjamin, Beth, Caleb, Camila,
  Carlos, Carter, Charlie, Charlotte, Chloe, Chris, Claire, Clara, Connor, Daisy, Daniel, David, Diego, Dylan, Eleanor,
  Elena, Eli, Elijah, Elizabeth, Ella, Ellie, Emily, Emma, Eric, Ethan, Eva, Evelyn, Evie, Ezra, Fatima, Felix, Finn,
  Freddie, Freya, Gabriel, George, Grace, Hana, Harper, Harry, Hassan, Hazel, Henry, Holly, Hugo, Ian, Ibrahim, Isaac,
  Isabella, Isla, Ivy, Jack, Jackson, Jacob, Jake, James, Jamal, Jasmine, Jayden, Jenny, Jessica, Joe, John, Jordan,
  Jose, Joseph, Josh, Juan, Julia, Kai, Kate, Katie, Kevin, Laura, Layla, Leah, Leo, Levi, Liam, Lily, Lisa, Logan,
  Louis, Luca, Lucas, Lucy, Luke, Luna, Madison, Maria, Mark, Mary, Mason, Mateo, Matthew, Max, Maya, Megan, Mia,
  Michael, Mila, Milo, Mohammed, Molly, Naomi, Natalie, Nathan, Nick, Nina, Noah, Nora, Oliver, Olivia, Omar, Oscar,
  Owen, Paul, Penelope, Peter, Phoebe, Poppy, Priya, Rachel, Rebecca, Riley, Robert, Rose, Rosie, Ruby, Ruth, Ryan, Sam,
  Samuel, Sarah, Scarlett, Sebastian, Sienna, Sophia, Sophie, Stella, Theo, Thomas, Toby, Tom, Tyler, Victoria, Violet,
  Will, William, Willow, Yusuf, Zach, Zara, Zoe,
]
