#include "assembly/file.h"
#include "support/files.h"
#include <cstdio>
using namespace gcnweave;
int main(int c,char**v){ for(int i=1;i<c;++i) try{ AsmFile f(readFile(v[i]),""); 
for(auto&fn:f.functions){ if(!fn.obstacle.empty())printf("OBST %s\n",fn.obstacle.c_str()); for(auto&in:fn.code){ std::string s; for(auto&o:in.operands) s+=std::string(" ")+(o.isVector()?"v":o.role==Role::Hidden?registerName(o.regs):"s")+":"+(o.reads?"r":"")+(o.writes?"w":"")+"RSCLDH"[(int)o.role]+(o.isVector()&&!o.tokenLength?"!":""); printf("%s k%d p%d b%d a%zu%s\n",in.form->mnemonic.c_str(),(int)in.kind(),in.form->passes,in.form->laneBytes,in.form->arguments.size(),s.c_str());}}}catch(InputError&e){puts(e.what());}}
