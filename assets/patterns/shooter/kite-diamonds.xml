<?xml version="1.0"?>
<!-- Kites unfold and glide down with their tails behind them, in threes and twos: go round each. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <fire><direction type="aim">-44</direction><speed>4</speed><bulletRef label="orbKite"/></fire>
      <repeat><times>2</times><action>
        <fire><direction type="sequence">44</direction><speed>4</speed><bulletRef label="orbKite"/></fire>
      </action></repeat>
      <wait>104-57*$rank</wait>
      <fire><direction type="aim">-24</direction><speed>4</speed><bulletRef label="orbKite"/></fire>
      <fire><direction type="sequence">48</direction><speed>4</speed><bulletRef label="orbKite"/></fire>
      <wait>104-57*$rank</wait>
    </action></repeat>
  </action>
  <bullet label="orbKite"><action>
    <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
    <wait>40</wait>
    <actionRef label="spar"><param>0</param><param>2.4</param></actionRef>
    <actionRef label="spar"><param>180</param><param>2.8</param></actionRef>
    <actionRef label="spars"><param>19.7</param><param>1.86</param></actionRef>
    <actionRef label="spars"><param>48</param><param>1.68</param></actionRef>
    <actionRef label="spars"><param>75.1</param><param>1.94</param></actionRef>
    <actionRef label="spars"><param>103.2</param><param>1.46</param></actionRef>
    <actionRef label="spars"><param>140.6</param><param>1.51</param></actionRef>
    <actionRef label="spars"><param>166</param><param>2.06</param></actionRef>
    <actionRef label="spar"><param>175.6</param><param>3.76</param></actionRef>
    <actionRef label="spar"><param>180</param><param>4.67</param></actionRef>
    <actionRef label="spar"><param>-177</param><param>5.59</param></actionRef>
    <wait>25</wait>
    <changeSpeed><speed>1.4</speed><term>24</term></changeSpeed>
  </action></bullet>
  <action label="spars">
    <actionRef label="spar"><param>$1</param><param>$2</param></actionRef>
    <actionRef label="spar"><param>-$1</param><param>$2</param></actionRef>
  </action>
  <action label="spar">
    <fire>
      <direction type="relative">$1</direction><speed>$2</speed>
      <bulletRef label="starSail"><param>$1</param></bulletRef>
    </fire>
  </action>
  <bullet label="starSail"><action>
    <changeSpeed><speed>0</speed><term>24</term></changeSpeed>
    <wait>25</wait>
    <changeDirection><direction type="relative">-$1</direction><term>1</term></changeDirection>
    <changeSpeed><speed>1.4</speed><term>24</term></changeSpeed>
  </action></bullet>
</bulletml>
